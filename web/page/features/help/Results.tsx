import { useMemo, useState } from "preact/hooks";
import { Button } from "../../core/ui/Button.tsx";
import { anchorOf, type Place } from "./manual.ts";
import { type ApiFunction, DIALECTS } from "./reference.ts";
import { findFunctions, findSections } from "./search.ts";
import { text } from "./strings.ts";
import "./results.css";

type Props = { query: string; onFollow: (place: Place) => void };

/** So few at first, that the docs' sections are in sight below them. */
const FIRST_FUNCTIONS = 6;
const MORE_FUNCTIONS = 100;
const MAX_SECTIONS = 30;

export function Results({ query, onFollow }: Props) {
  const { found, isOfAnyClass } = useMemo(() => findFunctions(query), [query]);
  const sections = useMemo(() => findSections(query), [query]);
  const [limit, setLimit] = useState(FIRST_FUNCTIONS);
  const more = Math.min(found.length - limit, MORE_FUNCTIONS);
  const words = text.results;

  return (
    <div class="help-article help-results">
      <h3 class="unseen">{words.title}</h3>
      <p role="status" class="unseen">
        {words.count(found.length, sections.length)}
      </p>
      {found.length + sections.length === 0 && <p>{words.none}</p>}
      {found.length > 0 && (
        <>
          <h4>{words.functions}</h4>
          {isOfAnyClass && <p>{words.inherited}</p>}
          <table>
            <thead>
              <tr>
                <th>{words.function}</th>
                {DIALECTS.map((dialect) => (
                  <th key={dialect}>{text.dialects[dialect]}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {found.slice(0, limit).map((entry) => (
                <FunctionRow key={entry.fullName} entry={entry} onFollow={onFollow} />
              ))}
            </tbody>
          </table>
          {more > 0 && <Button label={words.more(more)} onClick={() => setLimit(limit + more)} />}
        </>
      )}
      {sections.length > 0 && <h4>{words.sections}</h4>}
      <ul>
        {sections.slice(0, MAX_SECTIONS).map(({ place, title, text: excerpt }) => (
          <li key={title}>
            <button type="button" class="help-link" onClick={() => onFollow(place)}>
              {title}
            </button>
            <p>{excerpt}</p>
          </li>
        ))}
      </ul>
    </div>
  );
}

function FunctionRow({ entry, onFollow }: { entry: ApiFunction } & Pick<Props, "onFollow">) {
  const place = { page: "api", anchor: anchorOf(entry.owner) };
  return (
    <tr>
      <td>
        <button type="button" class="help-link" onClick={() => onFollow(place)}>
          <code>{entry.fullName}</code>
        </button>
        {entry.notes.map((note) => (
          <p key={note} class="aside" lang="en">
            {note.replaceAll("`", "")}
          </p>
        ))}
      </td>
      {DIALECTS.map((dialect) => {
        const status = entry.statuses[dialect];
        return (
          <td key={dialect} data-status={status ?? "absent"}>
            {status ? text.statuses[status] : text.results.absent}
          </td>
        );
      })}
    </tr>
  );
}
