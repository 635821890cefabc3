import { useComputed } from "@preact/signals";
import { Maximize2, Minimize2, Volume2, VolumeX } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { strings } from "../../core/base/strings.ts";
import {
  canvas,
  isAwaitingWasm,
  isFetchingPart,
  mode,
  stageHeight,
  stageWidth,
  syntaxError,
  view,
} from "../../core/state/playback/run.ts";
import { isMuted, speaker } from "../../core/state/sound.ts";
import { IconButton } from "../../core/ui/Button.tsx";
import { Download } from "./Download.tsx";
import { forwardKeys, forwardSize, forwardTouches } from "./input.ts";
import { KeyboardPointer } from "./KeyboardPointer.tsx";
import { text } from "./strings.ts";
import { TextEntry } from "./TextEntry.tsx";
import "./stage.css";

type Props = { actions?: ComponentChildren; children?: ComponentChildren };

/** `actions` stand in the bar, and `children` lie over the canvas. */
export function StagePane({ actions, children }: Props) {
  const [isFull, setFull] = useFullScreen();
  const [width, height] = [stageWidth.value, stageHeight.value];
  const absence = useComputed(whyNoScene).value;
  const unstaged = useComputed(whatIsUnstaged).value;
  const isStale = syntaxError.value !== null;
  const holdUp = isFetchingPart.value ? text.fetching : isStale && text.stale;

  return (
    <section class="pane stage-pane" data-full={isFull}>
      <div class="pane-bar">
        <h2>{strings.panes.stage}</h2>
        <span class="aside">{`${Math.round(width)} × ${Math.round(height)}`}</span>
        <p class="stage-unstaged clipped" title={unstaged} aria-live="polite">
          {unstaged}
        </p>
        <span class="spacer" />
        {actions}
        {speaker.value && (
          <IconButton
            label={text.mute}
            icon={isMuted.value ? VolumeX : Volume2}
            aria-pressed={isMuted.value}
            onClick={() => {
              isMuted.value = !isMuted.value;
            }}
          />
        )}
        <IconButton
          label={isFull ? text.leaveFullScreen : text.fullScreen}
          icon={isFull ? Minimize2 : Maximize2}
          onClick={() => setFull(!isFull)}
        />
      </div>
      <div
        class="stage-room"
        data-stale={isStale}
        data-unstaged={unstaged !== ""}
        style={{ "--aspect": width / height }}
      >
        {isAwaitingWasm.value ? <Download /> : <Screen>{children}</Screen>}
        {holdUp && (
          <p class="stage-hold-up" data-fetching={isFetchingPart} role="status">
            {holdUp}
          </p>
        )}
        {absence && !holdUp && <p class="stage-waiting">{absence}</p>}
      </div>
    </section>
  );
}

function whatIsUnstaged(): string {
  const { hasScene = false, looseNodes = 0 } = view.value?.unstaged ?? {};
  const facts = [hasScene && text.beingBuilt, looseNodes > 0 && text.loose(looseNodes)];
  return facts.filter(Boolean).join(" ");
}

function whyNoScene(): string | undefined {
  if (!view.value || view.value.hasScene || view.value.unstaged) return undefined;
  const hasFailed = view.value.marks.some((mark) => mark.kind === "error");
  if (view.value.frame > 0) return hasFailed ? text.failed : text.noScene;
  return mode.value === "paused" ? text.notYet : undefined;
}

/** Holds the canvas of whichever worker is alive. */
function Screen({ children }: { children: ComponentChildren }) {
  const holder = useRef<HTMLDivElement>(null);
  const element = canvas.value;

  useLayoutEffect(() => {
    if (!element) return;
    Object.assign(element, { tabIndex: 0, role: "img", ariaLabel: strings.panes.stage });
    holder.current?.prepend(element);
    const attached = new AbortController();
    for (const forward of [forwardTouches, forwardKeys, forwardSize])
      forward(element, attached.signal);
    return () => {
      attached.abort();
      element.remove();
    };
  }, [element]);

  return (
    <div class="stage-screen" ref={holder}>
      <TextEntry />
      <KeyboardPointer />
      {children}
    </div>
  );
}

/** The pane covers the page, and the page the screen where the browser allows it: iPhones do not. */
function useFullScreen(): [boolean, (isFull: boolean) => void] {
  const [isFull, setIsFull] = useState(false);

  useEffect(() => {
    const follow = () => setIsFull(document.fullscreenElement !== null);
    document.addEventListener("fullscreenchange", follow);
    return () => document.removeEventListener("fullscreenchange", follow);
  }, []);

  function setFull(full: boolean) {
    setIsFull(full);
    if (full && document.fullscreenEnabled) document.documentElement.requestFullscreen();
    if (!full && document.fullscreenElement) document.exitFullscreen();
    canvas.value?.focus();
  }

  return [isFull, setFull];
}
