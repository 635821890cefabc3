import { useComputed } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Place, Property, PropertyView } from "../../../generated/moonlens.js";
import { delay } from "../../core/base/delay.ts";
import { NO_NODE } from "../../core/state/nodeSelection.ts";
import { query } from "../../core/state/playback/requests.ts";
import { mode, runsStarted, view } from "../../core/state/playback/run.ts";

const SLICES_AT_ONCE = 2;
const RENEW_AFTER_MS = 700;

type Lines = Map<Property, Place | null>;

/** The line that last set each property. During play, only one whose value changes is sought again. */
export function useSetterLines(serial: number, facts: PropertyView[]): Lines {
  const [lines, setLines] = useState<Lines>(new Map());
  const latest = useRef(facts);
  latest.current = facts;
  const isSeeking = useComputed(() => mode.value === "seeking").value;
  const pausedAt = useComputed(() => mode.value === "paused" && view.value?.moment.fuel).value;

  useEffect(() => {
    if (isSeeking) return;
    let isWanted = true;
    const sought = new Map<Property, string>();

    async function renew() {
      const due = latest.current.filter((fact) => sought.get(fact.property) !== fact.value);
      if (due.length === 0) return;
      for (const { property, value } of due) sought.set(property, value);
      const properties = due.map((fact) => fact.property);
      query("beginSetterSearch", serial, properties);
      for (let known = 0, isDone = false; !isDone && isWanted; ) {
        const found = await query("setters", SLICES_AT_ONCE);
        if (!found || !isWanted) return;
        if (found.lines.length > known) setLines((old) => new Map([...old, ...found.lines]));
        [known, isDone] = [found.lines.length, found.isDone];
      }
    }

    (async () => {
      for (; isWanted; await delay(RENEW_AFTER_MS)) await renew();
    })();
    return () => {
      isWanted = false;
      // This frees the last search's copy of the run.
      query("beginSetterSearch", NO_NODE, []);
    };
  }, [serial, runsStarted.value, isSeeking, pausedAt]);

  return lines;
}
