// Reads the functions back out of docs/api.md, whose form `scripts/api/reference.js` decides.

export type Status = "Works" | "Partly ignored" | "Ignored" | "Missing";

export type ApiFunction = {
  /** The heading that it stands under: a class, a module, or that of the global functions. */
  owner: string;
  name: string;
  fullName: string;
  /** By dialect. One that lacks the function, as its original does, has none. */
  statuses: Record<string, Status>;
  /** How it differs from the real engine's. */
  notes: string[];
};

export const DIALECTS = ["quick3", "quick2", "cocos3"] as const;

const GLOBALS = "Global functions";
const BULLET = /^- \*\*(.+) in (.+):\*\* (.+)$/gm;
const NOTE = /^\| (`.+`) \| [^|]+ \| (.+) \|$/gm;

export function readReference(source: string): ApiFunction[] {
  const [introduction = "", ...sections] = source.split(/^### /m);
  const functions = new Map<string, ApiFunction>();
  const add = (owner: string, name: string, [, status, dialects = ""]: RegExpMatchArray) => {
    const fullName = owner === GLOBALS ? name : `${owner}.${name}`;
    const entry = functions.get(fullName) ?? { owner, name, fullName, statuses: {}, notes: [] };
    for (const dialect of dialects === "all dialects" ? DIALECTS : dialects.split(", ")) {
      entry.statuses[dialect] = status as Status;
    }
    functions.set(fullName, entry);
  };

  for (const section of sections) {
    const owner = section.slice(0, section.indexOf("\n"));
    for (const bullet of section.matchAll(BULLET)) {
      for (const name of namesIn(bullet[3])) add(owner, name, bullet);
    }
  }
  // These are the classes that lack every function, and so have no section.
  for (const bullet of introduction.matchAll(BULLET)) {
    for (const owner of namesIn(bullet[3])) add(owner, "*", bullet);
  }
  for (const [, names, note = ""] of introduction.matchAll(NOTE)) {
    for (const name of namesIn(names)) functions.get(name)?.notes.push(note);
  }
  return [...functions.values()];
}

function namesIn(list = ""): string[] {
  return list.replaceAll("`", "").split(", ");
}
