// A class's rows in the order of its table: by what went wrong, and then by name.

import type { LinkMarking, Marking, Mistake } from "../../../../generated/moonlens.js";
import { language } from "../../../core/base/language.ts";
import type { Entry } from "./format.ts";
import { text } from "./strings.ts";

export type Outcome = LinkMarking | { problem: string };

/** In the order in which they are shown. */
const KINDS = ["hint", "check", "other", "unreadable", "passed", "waiting", "all"] as const;

type Heading = { kind: (typeof KINDS)[number]; key?: string; title: string };

export type Group = Heading & { entries: Entry[] };

const names = new Intl.Collator(language, { numeric: true });

export function groupsOf(
  entries: Entry[],
  outcomes: Map<number, Outcome | undefined>,
  isByMistake: boolean,
): Group[] {
  const groups = new Map<string, Group>();
  for (const entry of byName(entries)) {
    const heading: Heading = isByMistake
      ? headingOf(outcomes.get(entry.id))
      : { kind: "all", title: "" };
    const key = `${heading.kind} ${heading.key}`;
    const group = groups.get(key) ?? { ...heading, entries: [] };
    groups.set(key, group);
    group.entries.push(entry);
  }
  const rank = ({ kind }: Group) => KINDS.indexOf(kind);
  return [...groups.values()].sort(
    (one, other) => rank(one) - rank(other) || other.entries.length - one.entries.length,
  );
}

export function byName(entries: Entry[]): Entry[] {
  return [...entries].sort((one, other) => names.compare(one.name, other.name));
}

/** That of the first failed check for which the hints found any. */
export function mistakeOf(marking: Marking | undefined): Mistake | undefined {
  return marking?.checks.find((check) => check.mistake)?.mistake ?? undefined;
}

/** Which of its student's answers this is, and how many they have sent. */
export function attemptOf(entry: Entry, entries: Entry[]): [number: number, total: number] {
  const own = entry.name ? entries.filter((other) => other.name === entry.name) : [entry];
  return [own.indexOf(entry) + 1, own.length];
}

function headingOf(outcome: Outcome | undefined): Heading {
  if (!outcome) return { kind: "waiting", title: text.groups.waiting };
  if ("problem" in outcome) return { kind: "unreadable", title: text.groups.unreadable };
  const failed = outcome.checks.find((check) => !check.passed);
  if (!failed) return { kind: "passed", title: text.groups.passed };
  if (outcome.otherExercise !== undefined) return { kind: "other", title: text.groups.other };
  const mistake = mistakeOf(outcome);
  // The hints of one code differ only in the names that they quote, so one speaks for all.
  if (mistake) return { kind: "hint", key: mistake.code, title: mistake.message };
  return { kind: "check", key: failed.title, title: text.groups.fails(failed.title) };
}
