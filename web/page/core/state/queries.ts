import { useEffect, useMemo, useState } from "preact/hooks";
import type { QueryArguments, QueryName, QueryResult } from "../../../worker/protocol.ts";
import { query } from "./playback/requests.ts";
import { canvas, mode, view } from "./playback/run.ts";

/** A search is asked for so many slices at a time, and the worker does its other work in between. */
export const SLICES_AT_ONCE = 4;

/**
 * The answer of one of the handle's methods about the present moment, kept up to date. One
 * question is under way at a time, so a slow pane falls behind the run and never slows it.
 */
export function useQuery<Name extends QueryName>(
  name: Name,
  ...args: QueryArguments<Name>
): QueryResult<Name> | undefined {
  const [answer, setAnswer] = useState<QueryResult<Name>>();
  const inTurn = useTurns();
  const isReady = view.value !== null && mode.value !== "seeking";

  useEffect(() => {
    if (isReady) inTurn(async () => setAnswer(await query(name, ...args)));
  }, [name, view.value, isReady, JSON.stringify(args)]);

  return answer;
}

type Work = () => Promise<void>;

/** Gives a function that runs work for the worker one piece at a time. Only the latest piece waits. */
export function useTurns(): (work: Work) => void {
  // A worker that has crashed never answers, and the next one has a new canvas.
  return useMemo(() => {
    let isBusy = false;
    let next: Work | undefined;
    return async function inTurn(work: Work) {
      next = isBusy ? work : undefined;
      if (isBusy) return;
      isBusy = true;
      await work();
      isBusy = false;
      if (next) inTurn(next);
    };
  }, [canvas.value]);
}
