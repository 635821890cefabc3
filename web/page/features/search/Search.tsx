import { signal } from "@preact/signals";
import { CaseSensitive, Regex, Replace, WholeWord } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { escaped } from "../../../worker/finder/matching.ts";
import type { Search as Query } from "../../../worker/finder/protocol.ts";
import { strings } from "../../core/base/strings.ts";
import { Button, IconButton } from "../../core/ui/Button.tsx";
import { enterRowTree } from "../../core/ui/RowTree.tsx";
import type { SearchRequest } from "./commands.ts";
import { useFinder } from "./finder.ts";
import { MatchList } from "./MatchList.tsx";
import { canUndo, lastReplacement, replaceAll, undoReplacement } from "./replacing.ts";
import { text } from "./strings.ts";
import { useMatches } from "./useMatches.ts";

const OPTIONS = { matchesCase: CaseSensitive, isWholeWord: WholeWord, isRegex: Regex };

/** It outlasts the pane, so that the last search is there when that opens again. */
const form = signal({
  sought: "",
  replacement: "",
  within: "",
  matchesCase: false,
  isWholeWord: false,
  isRegex: false,
  isReplacing: false,
});

function fill(fields: Partial<typeof form.value>): void {
  form.value = { ...form.value, ...fields };
}

export function Search({ request, closer }: { request: SearchRequest; closer: ComponentChildren }) {
  const { isReplacing, replacement, within, ...rest } = form.value;
  const query: Query = isReplacing
    ? { ...rest, replacement, within }
    : { ...rest, replacement: undefined, within: "" };
  const { status, listing } = useMatches(query);
  const replacer = useFinder();
  const fields = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const { sought, wantsToReplace } = request;
    const literal = form.value.isRegex ? escaped(sought) : sought;
    fill({ sought: literal || form.value.sought, isReplacing: wantsToReplace });
    focusField();
  }, [request]);

  function focusField() {
    const input = fields.current?.querySelector("input");
    if (!input) return;
    // It is not drawn with a new text until later, which would undo the selection.
    input.value = form.value.sought;
    input.focus();
    input.select();
  }

  /** The button is about to go, and would take the focus with it. */
  function undo() {
    undoReplacement();
    focusField();
  }

  function enterList(event: KeyboardEvent) {
    if (event.isComposing || !["ArrowDown", "Enter"].includes(event.key)) return;
    event.preventDefault();
    enterRowTree(fields.current?.parentElement ?? null);
  }

  const field = (name: "sought" | "replacement" | "within", label: string) => (
    <input
      class="text-field"
      aria-label={label}
      placeholder={label}
      value={form.value[name]}
      spellcheck={false}
      autocapitalize="off"
      onInput={({ currentTarget }) => fill({ [name]: currentTarget.value })}
      onKeyDown={enterList}
    />
  );

  return (
    <>
      <div class="search-fields" ref={fields}>
        <div>
          {field("sought", text.search)}
          {closer}
        </div>
        <div>
          {(Object.keys(OPTIONS) as (keyof typeof OPTIONS)[]).map((option) => (
            <IconButton
              key={option}
              label={text[option]}
              icon={OPTIONS[option]}
              aria-pressed={query[option]}
              onClick={() => fill({ [option]: !query[option] })}
            />
          ))}
          <span class="spacer" />
          <Button
            label={text.replace}
            icon={Replace}
            look="quiet"
            aria-expanded={isReplacing}
            onClick={() => fill({ isReplacing: !isReplacing })}
          />
        </div>
        {isReplacing && (
          <>
            <div>{field("within", text.within)}</div>
            <div>
              {field("replacement", text.replacement)}
              <Button
                label={text.replaceAll}
                data-once
                onClick={() => query.sought && replaceAll(replacer, query)}
              />
            </div>
          </>
        )}
      </div>
      <LastReplacement onUndo={undo} />
      <p class="aside" role="status">
        {status}
      </p>
      {listing && <MatchList key={listing.sought} listing={listing} />}
    </>
  );
}

function LastReplacement({ onUndo }: { onUndo: () => void }) {
  return (
    <div class="search-replaced aside" role="status">
      {lastReplacement.value && <p>{lastReplacement.value.summary}</p>}
      {canUndo.value && <Button label={strings.undo} data-once onClick={onUndo} />}
    </div>
  );
}
