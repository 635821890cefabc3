import { EditorView } from "@codemirror/view";
import { useComputed } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { File, Place } from "../../../generated/moonlens.js";
import { realigned } from "../../core/base/encoding.ts";
import { annotations } from "../../core/state/annotations.ts";
import { revealed } from "../../core/state/playback/reveal.ts";
import { mode, syntaxError, view } from "../../core/state/playback/run.ts";
import { isCurrent, problems } from "../../core/state/problems.ts";
import { onDemand } from "../../core/ui/lazy.tsx";
import { shownView } from "./commands.ts";
import { DocumentEditor } from "./documents.ts";
import { ESCAPE_HELP_ID } from "./escape.ts";
import { setPosition, span } from "./position.ts";
import { text } from "./strings.ts";

const useExtras = onDemand(() => import("./extras.ts"));

type Props = {
  file: File;
  readOnly: boolean;
  /** The bytes that run, where `file` is only a reading of them in another encoding. */
  original?: Uint8Array;
};

export function Editor({ file, readOnly, original }: Props) {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<DocumentEditor | null>(null);
  const isHere = (place: Place) => place.file === file.path && isCurrent(place);

  const step = useComputed(() =>
    mode.value === "paused" && !syntaxError.value ? view.value : null,
  ).value;
  const marks = problems.value.filter((mark) => isHere(mark.place));
  const target = revealed.value;
  const [isApproached, setApproached] = useState(false);
  const extras = useExtras(isApproached || marks.length > 0);
  const approach = () => setApproached(true);

  function shown(view: EditorView, place: Place): Place {
    const move = (offset: number) =>
      original ? realigned(offset, original, view.state.doc) : offset;
    return { ...place, from: move(place.from), to: move(place.to) };
  }

  useLayoutEffect(() => {
    if (parent.current) editor.current = new DocumentEditor(parent.current);
    shownView.value = editor.current?.view;
    return () => {
      if (shownView.peek() === editor.current?.view) shownView.value = undefined;
      editor.current?.destroy();
    };
  }, []);

  useLayoutEffect(
    () => editor.current?.show(file, readOnly, extras?.completion),
    [file, readOnly, extras],
  );

  const annotation = annotations.value.get(file.path);
  useLayoutEffect(() => editor.current?.annotate(annotation), [file, annotation]);

  useLayoutEffect(() => {
    const view = editor.current?.view;
    if (!view) return;
    const here = step?.place && isHere(step.place) ? span(view, shown(view, step.place)) : null;
    view.dispatch({ effects: setPosition.of(here && { ...here, isStatement: !step?.lookup }) });
    extras?.underline(
      view,
      marks.map((mark) => ({ ...mark, place: shown(view, mark.place) })),
    );
  }, [file.path, original && file, step, JSON.stringify(marks), extras]);

  useLayoutEffect(() => {
    const view = editor.current?.view;
    if (!view || target?.place.file !== file.path) return;
    revealed.value = null;
    goTo(view, shown(view, target.place), target.focus);
  }, [file.path, target]);

  return (
    <div class="editor" ref={parent} tabIndex={-1} onPointerEnter={approach} onFocusIn={approach}>
      <p id={ESCAPE_HELP_ID} hidden>
        {text.escapeHelp}
      </p>
      <p class="editor-enter-help">{text.enterHelp}</p>
    </div>
  );
}

function goTo(view: EditorView, place: Place, focus: boolean): void {
  const { from, to } = span(view, place);
  // Someone who jumps to a place wants to read on from it.
  const yMargin = focus ? view.dom.clientHeight / 3 : 48;
  view.dispatch({
    selection: focus ? { anchor: from, head: to } : undefined,
    effects: EditorView.scrollIntoView(from, { yMargin, xMargin: 96 }),
  });
  if (focus) view.focus();
}
