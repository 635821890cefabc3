import { setDiagnostics } from "@codemirror/lint";
import { EditorView } from "@codemirror/view";
import { useComputed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { File, Place, View } from "../../generated/moonlens.js";
import { labelOf, makeEdit } from "../hints/hints.ts";
import { mode, revealed, syntaxError, view } from "../state/playback.ts";
import { isCurrent, type Mark, problems } from "../state/problems.ts";
import { strings } from "../strings.ts";
import { DocumentEditor } from "./documents.ts";
import { realigned } from "./encoding.ts";
import { WAY_OUT_ID } from "./leaving.ts";
import { setPosition } from "./position.ts";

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

  function shown(view: EditorView, place: Place): Place {
    const move = (offset: number) =>
      original ? realigned(offset, original, view.state.doc) : offset;
    return { ...place, from: move(place.from), to: move(place.to) };
  }

  useLayoutEffect(() => {
    if (parent.current) editor.current = new DocumentEditor(parent.current);
    return () => editor.current?.destroy();
  }, []);

  useLayoutEffect(() => editor.current?.show(file, readOnly), [file, readOnly]);

  useLayoutEffect(() => {
    const view = editor.current?.view;
    if (!view) return;
    const here =
      step?.place && isHere(step.place) ? { ...step, place: shown(view, step.place) } : null;
    annotate(
      view,
      here,
      marks.map((mark) => ({ ...mark, place: shown(view, mark.place) })),
    );
  }, [file.path, original && file, step, JSON.stringify(marks)]);

  useLayoutEffect(() => {
    const view = editor.current?.view;
    if (!view || target?.place.file !== file.path) return;
    revealed.value = null;
    goTo(view, shown(view, target.place), target.focus);
  }, [file.path, target]);

  return (
    <div class="editor" ref={parent} tabIndex={-1}>
      <p id={WAY_OUT_ID} hidden>
        {strings.files.wayOut}
      </p>
      <p class="editor-way-in">{strings.files.wayIn}</p>
    </div>
  );
}

function span(view: EditorView, { from, to }: Place) {
  const { length } = view.state.doc;
  return { from: Math.min(from, length), to: Math.min(to, length) };
}

function annotate(view: EditorView, step: View | null, marks: Mark[]): void {
  const diagnostics = marks.map(({ place, edit, ...mark }) => ({
    ...mark,
    ...visibleSpan(view, place),
    actions: edit ? [{ name: labelOf(edit), apply: () => makeEdit(edit) }] : [],
  }));
  view.dispatch(setDiagnostics(view.state, diagnostics), {
    effects: setPosition.of(
      step?.place ? { ...span(view, step.place), isStatement: !step.lookup } : null,
    ),
  });
}

/** An error at the end of the file has no text to underline, so it takes the last word. */
function visibleSpan(view: EditorView, place: Place) {
  const { from, to } = span(view, place);
  if (from < to) return { from, to };
  const end = view.state.sliceDoc(0, to).trimEnd().length;
  return { from: view.state.wordAt(end)?.from ?? Math.max(end - 1, 0), to: end };
}

function goTo(view: EditorView, place: Place, focus: boolean): void {
  const { from, to } = span(view, place);
  view.dispatch({
    selection: focus ? { anchor: from, head: to } : undefined,
    effects: EditorView.scrollIntoView(from, { yMargin: 48, xMargin: 96 }),
  });
  if (focus) view.focus();
}
