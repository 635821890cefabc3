import type { TreeRow } from "../../core/ui/RowTree.tsx";

/** A row's key is its path. That of a folder ends with a slash. */
export type FileRow = TreeRow & { name: string };

const byName = new Intl.Collator("en", { numeric: true }).compare;

/** The rows for `paths`, which all lie under `prefix`: folders first, then files. */
export function rowsOf(paths: string[], open: Set<string>, prefix = "", level = 1): FileRow[] {
  const folders = new Map<string, string[]>();
  const files: string[] = [];
  for (const path of paths) {
    const slash = path.indexOf("/", prefix.length);
    const name = path.slice(prefix.length, slash < 0 ? undefined : slash);
    if (slash < 0) files.push(name);
    else if (folders.has(name)) folders.get(name)?.push(path);
    else folders.set(name, [path]);
  }
  const names = [...[...folders.keys()].sort(byName), ...files.sort(byName)];
  return names.flatMap((name, index) => {
    const row = { name, level, position: index + 1, siblings: names.length };
    if (index >= folders.size) return { ...row, key: prefix + name, title: prefix + name };
    const key = `${prefix}${name}/`;
    const inner = open.has(key) ? rowsOf(folders.get(name) ?? [], open, key, level + 1) : [];
    return [{ ...row, key, isOpen: open.has(key) }, ...inner];
  });
}

/** The keys of the folders that a file lies in. */
export function foldersOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
}
