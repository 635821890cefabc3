import { useEffect, useMemo, useState } from "preact/hooks";
import type { QueryArguments, QueryName, QueryResult } from "../../../worker/protocol.ts";
import { canvas, mode, query, view } from "./playback.ts";

/**
 * The answer of one of the handle's methods about the present moment, kept up to date. One
 * question is under way at a time, so a slow pane falls behind the run and never slows it.
 */
export function useQuery<Name extends QueryName>(
  name: Name,
  ...args: QueryArguments<Name>
): QueryResult<Name> | undefined {
  const [answer, setAnswer] = useState<QueryResult<Name>>();
  // A worker that has crashed never answers, and the next one has a new canvas.
  const asking = useMemo<{ isBusy: boolean; next?: () => void }>(
    () => ({ isBusy: false }),
    [canvas.value],
  );
  const isReady = view.value !== null && mode.value !== "seeking";

  useEffect(() => {
    const ask = async () => {
      asking.next = asking.isBusy ? ask : undefined;
      if (asking.isBusy) return;
      asking.isBusy = true;
      setAnswer(await query(name, ...args));
      asking.isBusy = false;
      asking.next?.();
    };
    if (isReady) ask();
  }, [name, view.value, isReady, JSON.stringify(args)]);

  return answer;
}
