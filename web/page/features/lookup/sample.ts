import { useComputed } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Sample } from "../../../generated/moonlens.js";
import { query } from "../../core/state/playback/requests.ts";
import { isBehind, runningProject, view } from "../../core/state/playback/run.ts";

/** A lookup of the present run. It is sought once, when the main file has finished. */
export function useSample(isWanted: boolean): Sample | undefined {
  const [sample, setSample] = useState<Sample>();
  const isReady = useComputed(
    () => !isBehind.value && view.value !== null && (view.value.frame > 0 || view.value.ended),
  ).value;

  useEffect(() => {
    if (!isWanted || !isReady) return;
    let isCurrent = true;
    query("sampleLookup").then((found) => isCurrent && setSample(found));
    return () => {
      isCurrent = false;
    };
  }, [isWanted, isReady, runningProject.value]);

  return isWanted ? sample : undefined;
}
