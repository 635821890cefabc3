import {
  ChevronLeft,
  ChevronRight,
  ListOrdered,
  Play,
  Presentation,
  TriangleAlert,
  Undo2,
} from "lucide-preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { isEmbedded } from "../../core/base/embedding.ts";
import { isAtSlide, slideIndex } from "../../core/state/focus.ts";
import { isNarrow, isPresenting, present } from "../../core/state/layout.ts";
import { isAwaitingWasm, runningProject } from "../../core/state/playback/run.ts";
import {
  currentSlide,
  goToSlide,
  locate,
  type Slide,
  walkthrough,
} from "../../core/state/walkthrough.ts";
import { setWalkthrough, undoably } from "../../core/state/workspace.ts";
import { Button, IconButton } from "../../core/ui/Button.tsx";
import { showDialog } from "../../core/ui/dialogs.tsx";
import { CaptionField } from "./CaptionField.tsx";
import { useClicker } from "./clicker.ts";
import { isCaptioning } from "./editing.ts";
import { text } from "./strings.ts";
import "./bar.css";

export function WalkthroughBar() {
  const { slides, fault } = walkthrough.value;
  const slide = currentSlide.value;
  const index = slide ? (slideIndex.value ?? -1) : -1;
  const hasStarted = runningProject.value !== null;
  const isWaiting = isAwaitingWasm.value;
  useClicker(
    ((isPresenting.value && !isWaiting) || (isEmbedded && hasStarted)) && slides.length > 0,
    turn,
  );
  if (fault) return <Fault fault={fault} />;
  const isWriting = slide && isCaptioning.value;

  return (
    <section class="walkthrough" aria-label={text.label}>
      <div class="walkthrough-progress" style={{ "--done": (index + 1) / slides.length }} />
      {slide ? (
        <div class="walkthrough-turner">
          <Turn by={-1} isLast={index === 0} />
          <span class="aside" aria-hidden>{`${index + 1} / ${slides.length}`}</span>
          <Turn by={1} isLast={index === slides.length - 1} />
        </div>
      ) : (
        <Button label={text.start} icon={Play} disabled={isWaiting} onClick={() => turn(1)} />
      )}
      {isWriting && <Captioning index={index} />}
      <div class="walkthrough-caption" aria-live="polite" aria-atomic hidden={isWriting}>
        {slide && <span class="unseen">{text.place(index + 1, slides.length)}</span>}
        {slide ? <Caption slide={slide} /> : <p class="aside">{text.summary(slides.length)}</p>}
      </div>
      <div class="walkthrough-actions">
        {slide && hasStarted && !isAtSlide.value && (
          <IconButton label={text.back} icon={Undo2} onClick={() => goToSlide(index)} />
        )}
        {!isEmbedded && !isPresenting.value && <AuthorsButtons />}
      </div>
    </section>
  );
}

function turn(by: number): void {
  goToSlide(currentSlide.value ? (slideIndex.value ?? 0) + by : 0);
}

/** At either end it stays enabled, so that it keeps the focus. */
function Turn({ by, isLast }: { by: 1 | -1; isLast: boolean }) {
  const [label, Icon] = by > 0 ? [text.next, ChevronRight] : [text.previous, ChevronLeft];
  return (
    <button
      type="button"
      class={by > 0 && !isLast ? "button primary" : "button"}
      title={label}
      aria-label={label}
      aria-disabled={isLast}
      disabled={isAwaitingWasm.value}
      onClick={() => turn(by)}
    >
      <Icon size={18} aria-hidden />
    </button>
  );
}

function Caption({ slide }: { slide: Slide }) {
  const running = runningProject.value;
  const isLost = useMemo(() => running !== null && locate(slide).isLost, [slide, running]);
  const isAuthor = !isEmbedded && !isPresenting.value;
  return (
    <>
      <p>{slide.caption || (isAuthor && <span class="aside">{text.noCaption}</span>)}</p>
      {isLost && (
        <p class="walkthrough-lost">
          <TriangleAlert size={14} aria-hidden />
          {text.lost}
        </p>
      )}
    </>
  );
}

function Captioning({ index }: { index: number }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const end = () => {
    isCaptioning.value = false;
  };
  useLayoutEffect(() => field.current?.focus(), [index]);
  useLayoutEffect(() => end, []);

  // Looking something up in another window does not end it.
  const leave = () => document.hasFocus() && end();

  function followKey(event: KeyboardEvent) {
    const ends = event.key === "Escape" || (event.key === "Enter" && !event.shiftKey);
    if (!ends || event.isComposing) return;
    event.preventDefault();
    // The field is about to go, and the author's next move is a step.
    document.getElementById("step")?.focus();
    end();
  }

  return (
    <CaptionField
      index={index}
      label={text.caption}
      field={field}
      onKeyDown={followKey}
      onBlur={leave}
    />
  );
}

function AuthorsButtons() {
  const edit = () => showDialog(async () => (await import("./SlidesDialog.tsx")).SlidesDialog);
  function begin() {
    present(true);
    goToSlide(0);
  }
  return (
    <>
      <IconButton
        label={text.edit}
        icon={ListOrdered}
        disabled={isAwaitingWasm.value}
        onClick={edit}
      />
      {!isNarrow.value && (
        <Button
          label={text.present}
          tip={text.presentTip}
          icon={Presentation}
          disabled={isAwaitingWasm.value}
          look="quiet"
          onClick={begin}
        />
      )}
    </>
  );
}

function Fault({ fault }: { fault: keyof typeof text.faults }) {
  const discard = () => undoably(text.discarded, () => setWalkthrough(undefined));
  return (
    <section class="walkthrough" aria-label={text.label}>
      <p class="walkthrough-caption walkthrough-lost" role="alert">
        <TriangleAlert size={14} aria-hidden />
        {text.faults[fault]}
      </p>
      {!isEmbedded && <Button label={text.discard} onClick={discard} />}
    </section>
  );
}
