// A selection that outlasts its run. Serial numbers shift when the program or the framework is
// changed, so a stored one comes with the name that its pane showed.

import { query } from "./playback/requests.ts";
import type { Subject } from "./selection.ts";

export type NamedSubject = Subject & { name?: string };

export async function named(subject: Subject): Promise<NamedSubject> {
  const shown = await shownWith(subject);
  return { ...subject, name: shown.find(({ serial }) => serial === subject.serial)?.name };
}

/** Of all that have the name now, the one whose serial number is nearest. */
export async function find({ kind, serial, name }: NamedSubject): Promise<Subject | undefined> {
  if (name === undefined) return { kind, serial };
  const shown = await shownWith({ kind, serial });
  const exact = shown.filter((other) => other.name === name);
  // The number in a title, as in "MainScene #9", can shift too.
  const unnumbered = (title: string) => title.replace(/ #\d+/, "");
  const namesakes =
    exact.length > 0 ? exact : shown.filter((other) => unnumbered(other.name) === unnumbered(name));
  const distance = (other: { serial: number }) => Math.abs(other.serial - serial);
  const [nearest] = namesakes.sort((a, b) => distance(a) - distance(b));
  return nearest && { kind, serial: nearest.serial };
}

/** What the subject's pane would list, if it were selected. */
async function shownWith({ kind, serial }: Subject): Promise<{ serial: number; name: string }[]> {
  if (kind === "table") {
    const request = { table: serial, node: null, opened: [], unfolded: [], series: null };
    const { cards } = await query("objects", request);
    return cards.map(({ id, name, variables }) => entry(id, name, variables[0]));
  }
  const tree = await query("nodeTree", { selected: serial, folds: [], pages: [] });
  const nodes = tree?.rows.filter((row) => row.kind === "node") ?? [];
  return nodes.map(({ name, variable }) => entry(name.serial, name.class, variable));
}

function entry(serial: number, title: string, variable: string | null | undefined) {
  return { serial, name: variable ? `${title} ${variable}` : title };
}
