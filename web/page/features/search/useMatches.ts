import { useLayoutEffect, useState } from "preact/hooks";
import type { Search as Query } from "../../../worker/finder/protocol.ts";
import { causeOf } from "../../core/state/notices.ts";
import { project } from "../../core/state/workspace.ts";
import { type Finder, useFinder } from "./finder.ts";
import { type Listing, summaryOf } from "./MatchList.tsx";
import { text } from "./strings.ts";

const AFTER_QUERY_MS = 150;
const AFTER_EDIT_MS = 450;

type Outcome = { status: string; listing?: Listing & { sought: string }; of?: string };

/** The matches of a query, kept up to date as the project is edited. */
export function useMatches(query: Query) {
  const finder = useFinder();
  const [outcome, show] = useState<Outcome>({ status: "" });
  const key = JSON.stringify(query);

  useLayoutEffect(() => {
    finder.cancel();
    if (!query.sought) return show({ status: "", of: key });
    let timer: number | undefined;
    let delay = AFTER_QUERY_MS;
    const unsubscribe = project.subscribe(() => {
      clearTimeout(timer);
      timer = window.setTimeout(
        async () => show({ ...(await search(finder, query)), of: key }),
        delay,
      );
      delay = AFTER_EDIT_MS;
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [key]);

  return outcome.of === key ? outcome : { ...outcome, status: text.searching };
}

async function search(finder: Finder, query: Query): Promise<Outcome> {
  const { files } = project.value;
  try {
    const found = await finder.ask(files, "search", query);
    if ("badRegex" in found) return { status: text.badRegex(found.badRegex) };
    const mayMiss = found.foreign > 0 && /\P{ASCII}/u.test(query.sought);
    const status = summaryOf(found) + (mayMiss ? ` ${text.foreign(found.foreign)}` : "");
    return { status, listing: { ...found, searched: files, sought: query.sought } };
  } catch (error) {
    return { status: causeOf(error) };
  }
}
