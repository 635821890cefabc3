import { Check, Lightbulb, MessageSquare, Trash2, X } from "lucide-preact";
import { IconButton } from "../../../core/ui/Button.tsx";
import type { Classroom } from "./classroom.ts";
import type { Entry } from "./format.ts";
import { attemptOf } from "./groups.ts";
import { hasFeedback } from "./results.ts";
import { text } from "./strings.ts";
import "./table.css";

type Props = {
  classroom: Classroom;
  onOpen: (entry: Entry, check?: number) => void;
  onRemove: (entry: Entry) => void;
};

const MOVES = new Map([
  ["ArrowLeft", [0, -1]],
  ["ArrowRight", [0, 1]],
  ["ArrowUp", [-1, 0]],
  ["ArrowDown", [1, 0]],
]);

/** Students against checks. Tab goes from row to row, and the arrow keys from cell to cell. */
export function ClassTable({ classroom, ...on }: Props) {
  const { checks } = classroom.exercise.value.view;
  const markings = classroom.entries.value.flatMap(({ id }) => classroom.markingOf(id) ?? []);
  const passes = (at: number) => markings.filter((marking) => marking.checks[at]?.passed).length;
  return (
    <table class="class-table" aria-label={text.table} onKeyDown={moveFocus}>
      <thead>
        <tr>
          <th scope="col">{text.columns.name}</th>
          <th scope="col">{text.columns.passed}</th>
          {checks.map((title, at) => (
            <th key={at} scope="col" class="class-check" title={title}>
              <span>{title}</span>
              <span class="aside">{text.passes(passes(at), markings.length)}</span>
            </th>
          ))}
          <td />
        </tr>
      </thead>
      {classroom.groups.value.map(({ kind, key, title, entries }) => (
        <tbody key={`${kind} ${key}`}>
          {title && (
            <tr>
              <th class="class-group-title" scope="rowgroup" colSpan={checks.length + 3}>
                <p>
                  <b>{text.answers(entries.length)}</b>
                  {kind === "hint" && <Lightbulb size={14} aria-hidden />}
                  <span>{title}</span>
                </p>
              </th>
            </tr>
          )}
          {entries.map((entry) => (
            <Row key={entry.id} classroom={classroom} entry={entry} {...on} />
          ))}
        </tbody>
      ))}
    </table>
  );
}

function Row({ classroom, entry, onOpen, onRemove }: Props & { entry: Entry }) {
  const { checks } = classroom.exercise.value.view;
  const [outcome, marking] = [
    classroom.outcomes.value.get(entry.id),
    classroom.markingOf(entry.id),
  ];
  const [attempt, attempts] = attemptOf(entry, classroom.entries.value);
  const name = entry.name || text.nameless;
  const passed = marking?.checks.filter((check) => check.passed).length;
  return (
    <tr data-entry={entry.id}>
      <th scope="row">
        <div class="class-student">
          {marking ? (
            <button type="button" class="clipped" title={name} onClick={() => onOpen(entry)}>
              {name}
            </button>
          ) : (
            <span class="clipped">{name}</span>
          )}
          {attempts > 1 && <span class="aside">{text.attempt(attempt, attempts)}</span>}
          {hasFeedback(entry) && <MessageSquare size={14} role="img" aria-label={text.commented} />}
        </div>
        {marking?.otherExercise !== undefined && (
          <p class="aside clipped">{text.answersOther(marking.otherExercise)}</p>
        )}
      </th>
      {marking ? (
        <td class="class-score">{`${passed} / ${checks.length}`}</td>
      ) : (
        <td class="class-problem" colSpan={checks.length + 1} data-failed={outcome !== undefined}>
          {outcome && "problem" in outcome ? outcome.problem : text.waiting}
        </td>
      )}
      {marking?.checks.map((check, at) => (
        <td key={at} class="class-cell" data-passed={check.passed}>
          <button
            type="button"
            tabIndex={-1}
            aria-label={text.cell(name, check)}
            title={check.passed ? undefined : text.difference(check)}
            onClick={() => onOpen(entry, at)}
          >
            {check.passed ? <Check size={16} aria-hidden /> : <X size={16} aria-hidden />}
            {check.saw && <span class="clipped">{check.saw}</span>}
          </button>
        </td>
      ))}
      <td class="class-remove">
        <IconButton
          label={text.remove(name)}
          icon={Trash2}
          tabIndex={marking ? -1 : 0}
          data-once
          onClick={() => onRemove(entry)}
        />
      </td>
    </tr>
  );
}

function moveFocus(event: KeyboardEvent): void {
  const [down, right] = MOVES.get(event.key) ?? [];
  if (down === undefined || right === undefined) return;
  const rows = (event.currentTarget as Element).querySelectorAll("tr[data-entry]");
  const grid = [...rows].map((row) => [...row.querySelectorAll("button")]);
  const from = event.target as HTMLButtonElement;
  const row = grid.findIndex((buttons) => buttons.includes(from));
  const [column, buttons] = [grid[row]?.indexOf(from) ?? 0, grid[row + down] ?? []];
  buttons[Math.min(column + right, buttons.length - 1)]?.focus();
  event.preventDefault();
}
