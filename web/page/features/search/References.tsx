import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { causeOf } from "../../core/state/notices.ts";
import { project } from "../../core/state/workspace.ts";
import { enterRowTree } from "../../core/ui/RowTree.tsx";
import type { ReferencesRequest } from "./commands.ts";
import { useFinder } from "./finder.ts";
import { type Listing, MatchList, summaryOf } from "./MatchList.tsx";
import { text } from "./strings.ts";

type Props = { request: ReferencesRequest; closer: ComponentChildren };

/** The list stays as it was found, so that one can go down it and edit each place. */
export function References({ request, closer }: Props) {
  const finder = useFinder();
  const header = useRef<HTMLElement>(null);
  const [{ status, listing }, show] = useState<{ status: string; listing?: Listing }>({
    status: "",
  });

  useLayoutEffect(() => {
    const { files } = project.value;
    show({ status: text.searching });
    finder.ask(files, "references", request.path, request.text, request.offset).then(
      (found) => {
        if (!found) return show({ status: text.noName });
        const { kind, name } = found.referent;
        const status = `${text.referent[kind](name)} ${summaryOf(found)}`;
        show({ status, listing: { ...found, searched: files } });
      },
      (error) => show({ status: causeOf(error) }),
    );
  }, [request]);

  useLayoutEffect(() => enterRowTree(header.current?.parentElement ?? null), [listing]);

  return (
    <>
      <header ref={header}>
        <h2>{text.references}</h2>
        {closer}
      </header>
      <p class="aside" role="status">
        {status}
      </p>
      {listing && <MatchList listing={listing} />}
    </>
  );
}
