import { ArrowDown, ArrowUp, BookmarkCheck, Trash2, TriangleAlert } from "lucide-preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { strings } from "../../core/base/strings.ts";
import { slideIndex } from "../../core/state/focus.ts";
import {
  canCapture,
  goToSlide,
  locate,
  type Slide,
  setSlides,
  walkthrough,
} from "../../core/state/walkthrough.ts";
import { isScript, outline } from "../../core/state/workspace.ts";
import { Button, IconButton } from "../../core/ui/Button.tsx";
import { Panel } from "../../core/ui/Panel.tsx";
import { CaptionField } from "./CaptionField.tsx";
import { move, recordAgain, remove } from "./editing.ts";
import { text } from "./strings.ts";
import "./slides.css";

/** A change that can be taken back, with all as it was before. */
type Undo = { said: string; slides: Slide[]; current: number | undefined };

export function SlidesDialog({ onClose }: { onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [undos, setUndos] = useState<Undo[]>([]);
  const { slides } = walkthrough.value;
  const moments = JSON.stringify(slides.map((slide) => [slide.anchor, frameOf(slide)]));
  const areLost = useMemo(() => {
    const scripts = outline(isScript);
    return slides.map((slide) => locate(slide, scripts).isLost);
  }, [moments]);
  const undo = undos.at(-1);

  function change(said: string, make: () => void) {
    setUndos([...undos, { said, slides, current: slideIndex.value }]);
    make();
  }

  function focusOn(index: number, control: string) {
    dialog.current?.querySelector<HTMLElement>(`li:nth-child(${index + 1}) ${control}`)?.focus();
  }

  function shift(from: number, by: 1 | -1) {
    const to = from + by;
    change(text.moved(to + 1), () => move(from, to));
    // The rows stay where they are, so the focus follows the moment to its new one.
    const goesOn = slides[to + by] !== undefined;
    focusOn(to, goesOn ? `[title="${(by < 0 ? text.up : text.down)(to + 1)}"]` : ".slide-number");
  }

  function drop(index: number) {
    change(text.removed(index + 1), () => remove(index));
    if (index === slides.length - 1) focusOn(index - 1, ".slide-number");
  }

  function takeBack({ slides, current }: Undo) {
    setSlides(slides, current);
    setUndos(undos.slice(0, -1));
  }

  function visit(index: number) {
    goToSlide(index);
    dialog.current?.close();
  }

  return (
    <Panel title={text.label} class="slides-dialog" dialog={dialog} onClose={onClose}>
      {slides.length === 0 && <p class="panel-empty">{text.empty}</p>}
      {/* An Undo would also take back what is typed after it. */}
      <ol class="slides" onInput={() => setUndos([])}>
        {slides.map((slide, index) => (
          <li key={index} aria-current={index === slideIndex.value ? "step" : undefined}>
            <button
              type="button"
              class="slide-number"
              title={text.goTo(index + 1)}
              aria-label={text.goTo(index + 1)}
              onClick={() => visit(index)}
            >
              {index + 1}
            </button>
            <CaptionField index={index} label={text.captionOf(index + 1)} />
            <p class="aside clipped">{describe(slide)}</p>
            <div class="slide-actions">
              <IconButton
                label={text.up(index + 1)}
                icon={ArrowUp}
                disabled={index === 0}
                onClick={() => shift(index, -1)}
              />
              <IconButton
                label={text.down(index + 1)}
                icon={ArrowDown}
                disabled={index === slides.length - 1}
                onClick={() => shift(index, 1)}
              />
              <IconButton
                label={text.replace(index + 1)}
                icon={BookmarkCheck}
                disabled={!canCapture.value}
                onClick={() => change(text.replaced(index + 1), () => recordAgain(index))}
              />
              <IconButton
                label={text.remove(index + 1)}
                icon={Trash2}
                data-once
                onClick={() => drop(index)}
              />
            </div>
            {areLost[index] && (
              <p class="walkthrough-lost">
                <TriangleAlert size={14} aria-hidden />
                {`${text.lost} ${text.lostHelp}`}
              </p>
            )}
          </li>
        ))}
      </ol>
      <footer>
        <p class="aside" role="status">
          {undo?.said ?? text.help}
        </p>
        <span class="spacer" />
        {undo && <Button label={strings.undo} data-once onClick={() => takeBack(undo)} />}
        <Button label={text.done} look="primary" onClick={() => dialog.current?.close()} />
      </footer>
    </Panel>
  );
}

function frameOf({ position }: Slide): number {
  return Number(position.frame);
}

/** Enough to tell one moment from another, as in "frame 12 · hero:attack · Hero". */
function describe(slide: Slide): string {
  const { focus, anchor } = slide;
  const facts = [
    strings.frame(frameOf(slide)),
    anchor?.[0]?.code,
    focus.question,
    focus.selection?.name,
  ];
  return facts.filter((fact) => typeof fact === "string").join(" · ");
}
