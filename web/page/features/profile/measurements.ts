// The worker replays the run for the pane a few slices at a time, between its other work. Nothing is
// measured once the pane has closed.

import { useComputed } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ProfileView, SurveyView } from "../../../generated/moonlens.js";
import { delay } from "../../core/base/delay.ts";
import { isPlaying } from "../../core/state/modes.ts";
import { query } from "../../core/state/playback/requests.ts";
import { isBehind, mode, runsStarted, view } from "../../core/state/playback/run.ts";
import { SLICES_AT_ONCE } from "../../core/state/queries.ts";

const COLUMNS = 150;
/** How often a result that is still growing is drawn, and how often the charts catch up with play. */
const SHOW_EVERY_MS = 200;
const FOLLOW_EVERY_MS = 500;

/** A new object is measured anew, even if it has the same frames. */
export type Frames = { first: number; last: number };

/** Changes once a new run has something to measure, which is a moment after it has started. */
export function useShownRun(): number {
  const shown = useRef(0);
  if (!isBehind.value) shown.current = runsStarted.value;
  return shown.current;
}

/** The fuel at the present moment, except during play. */
export function useRestingFuel(): number | false {
  const fuel = useComputed(() => (mode.value === "playing" ? 0 : view.value?.moment.fuel)).value;
  return !isPlaying.value && (fuel ?? 0);
}

/** Asks until the answer is whole or no longer wanted, and shows it now and then on the way. */
async function follow<Answer extends { isDone: boolean }>(
  ask: () => Promise<Answer | null>,
  show: (answer: Answer) => void,
  signal: AbortSignal,
): Promise<void> {
  for (let due = performance.now() + SHOW_EVERY_MS; ; ) {
    const answer = await ask();
    if (!answer || signal.aborted) return;
    if (answer.isDone) return show(answer);
    if (performance.now() < due) continue;
    show(answer);
    due = performance.now() + SHOW_EVERY_MS;
  }
}

export function useFrameCosts(chosen: Frames, isStopped: boolean): SurveyView | undefined {
  const [survey, setSurvey] = useState<SurveyView>();
  const [followsPlay, fuel, run] = [isPlaying.value, useRestingFuel(), useShownRun()];

  useEffect(() => {
    if (isStopped) return;
    const wanted = new AbortController();
    const ask = () => query("frameCosts", SLICES_AT_ONCE, COLUMNS, chosen.first, chosen.last);
    (async () => {
      do {
        await follow(ask, setSurvey, wanted.signal);
        await delay(FOLLOW_EVERY_MS);
      } while (followsPlay && !wanted.signal.aborted);
    })();
    return () => wanted.abort();
  }, [chosen, isStopped, followsPlay, fuel, run]);
  useEffect(() => () => void query("endFrameCosts"), []);

  return survey;
}

/** The last answer stays, with the frames that it is about, until there is one for the `chosen`. */
export function useProfile(
  chosen: Frames,
  isStopped: boolean,
): (ProfileView & { frames: Frames }) | undefined {
  const [measured, setMeasured] = useState<ProfileView & { frames: Frames }>();

  useEffect(() => {
    if (isStopped) return;
    const wanted = new AbortController();
    const show = (answer: ProfileView) => setMeasured({ ...answer, frames: chosen });
    query("beginProfile", chosen.first, chosen.last);
    follow(() => query("profile", SLICES_AT_ONCE), show, wanted.signal);
    return () => {
      wanted.abort();
      query("endProfile");
    };
  }, [chosen, isStopped]);

  return measured;
}
