// The project being edited, and which of its files are open. A project is never changed in place,
// so an earlier one can be kept for Undo, and a file has changed exactly when its bytes are new.

import { batch, computed, signal } from "@preact/signals";
import { chinese } from "../../../www/examples/hello/about.json";
import source from "../../../www/examples/hello/main.lua?raw";
import { admitFile, checkProject, type File, type Project } from "../../generated/moonlens.js";
import { translate } from "../gallery/translate.ts";
import { strings } from "../strings.ts";
import { translated } from "./language.ts";
import { showsTree } from "./layout.ts";
import { notice, notify } from "./notices.ts";

export type Settings = Partial<Omit<Project, "files">>;

/** Where the open project came from, which decides how it is kept. Each opening makes a new one. */
export type Origin = { name?: string } & (
  | { kind: "scratch" | "link" }
  | { kind: "example"; id: string }
  /** A teacher's trial has no `id`. A lesson that is not of the course brings its `exercise`. */
  | { kind: "lesson"; id: string | null; exercise?: Project }
  /** The user's, even before it is edited. */
  | { kind: "own" }
);

/** A project of so few scripts opens them all as tabs; any other gets the tree. */
const MAX_FIRST_TABS = 6;

const MAIN = "main.lua";

const FIRST_PROGRAM = translated({ en: source, zh: translate(source, chinese) });

export const project = signal<Project>({
  files: [{ path: MAIN, bytes: new TextEncoder().encode(FIRST_PROGRAM) }],
  main: MAIN,
  dialect: "quick3",
  searchPaths: [],
});
/** The project as it was when it was opened, before any edit. */
export const openedProject = signal(project.value);
export const origin = signal<Origin>({ kind: "scratch" });
export const tabs = signal([MAIN]);
export const activePath = signal(MAIN);

/** The framework's files that a step or a traceback has led to. */
export const frameworkFiles = signal<File[]>([]);

export const activeFile = computed(() => {
  const isActive = (file: File) => file.path === activePath.value;
  return project.value.files.find(isActive) ?? frameworkFiles.value.find(isActive);
});

export function bytesOf(owner: Project | null, path: string): Uint8Array | undefined {
  return owner?.files.find((file) => file.path === path)?.bytes;
}

export function isScript(path: string): boolean {
  return /\.lua$/i.test(path);
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function openProject(next: Project, from: Origin): void {
  const others = next.files.map((file) => file.path).filter((path) => path !== next.main);
  const fitsInTabs = others.length < MAX_FIRST_TABS && others.every(isScript);
  batch(() => {
    project.value = next;
    openedProject.value = next;
    setOrigin(from);
    tabs.value = fitsInTabs ? [next.main, ...others] : [next.main];
    activePath.value = next.main;
    frameworkFiles.value = [];
    showsTree.value = !fitsInTabs;
  });
}

export function setOrigin(from: Origin): void {
  withdrawUndo();
  origin.value = from;
}

/** Puts another revision of the open project in its place, with the same tabs if it has them. */
export function replaceProject(next: Project): void {
  batch(() => {
    project.value = next;
    frameworkFiles.value = [];
    tabs.value = tabs.value.filter((path) => bytesOf(next, path));
    openTab(bytesOf(next, activePath.value) ? activePath.value : next.main);
  });
}

/** Returns a way back to all that is open now. */
export function bookmark(): () => void {
  const before = [project.value, openedProject.value, origin.value, frameworkFiles.value] as const;
  const shown = [tabs.value, activePath.value, showsTree.value] as const;
  return () =>
    batch(() => {
      [project.value, openedProject.value, origin.value, frameworkFiles.value] = before;
      [tabs.value, activePath.value, showsTree.value] = shown;
    });
}

/** Makes a change that would lose text, and offers to take it back. */
export function undoably(text: string, change: () => void): void {
  const undo = bookmark();
  batch(change);
  notify({ tone: "done", text, undo });
}

export function openTab(path: string): void {
  batch(() => {
    if (!tabs.value.includes(path)) tabs.value = [...tabs.value, path];
    activePath.value = path;
  });
}

export function closeTab(path: string): void {
  const index = tabs.value.indexOf(path);
  batch(() => {
    tabs.value = tabs.value.filter((open) => open !== path);
    if (activePath.value === path) openTab(tabs.value[index - 1] ?? project.value.main);
  });
}

export function writeFile(path: string, bytes: Uint8Array): void {
  setFiles(project.value.files.map((file) => (file.path === path ? { path, bytes } : file)));
}

/** Like the functions below, this throws Rust's refusal and then changes nothing. */
export function createFile(name: string): void {
  const file = admitted(
    { path: withExtension(name), bytes: new Uint8Array() },
    project.value.files,
  );
  batch(() => {
    setFiles([...project.value.files, file]);
    openTab(file.path);
  });
}

/** Adds files from the user's disk, each in place of any of its name. */
export function addFiles(additions: File[]): void {
  const { main } = project.value;
  let { files } = project.value;
  const scriptFolder = main.slice(0, -baseName(main).length);
  const assetFolder = files.some((file) => file.path.startsWith("res/")) ? "res/" : "";
  const paths = additions.map(({ path: name, bytes }) => {
    const path = (isScript(name) ? scriptFolder : assetFolder) + name;
    const others = files.filter((file) => file.path !== path);
    const file = admitted({ path, bytes }, others);
    files = [...others, file];
    return file.path;
  });
  undoably(strings.project.added(paths), () => {
    setFiles(files);
    openTab(paths[0] ?? main);
    if (paths.length > 1) showsTree.value = true;
  });
}

export function renameFile({ path, bytes }: File, name: string): void {
  const { files, main } = project.value;
  const others = files.filter((file) => file.path !== path);
  const renamed = admitted({ path: isScript(path) ? withExtension(name) : name, bytes }, others);
  const follow = (old: string) => (old === path ? renamed.path : old);
  batch(() => {
    setFiles(files.map((file) => (file.path === path ? renamed : file)));
    project.value = { ...project.value, main: follow(main) };
    tabs.value = tabs.value.map(follow);
    activePath.value = follow(activePath.value);
  });
}

export function removeFile(path: string): void {
  undoably(strings.files.removed(path), () => {
    setFiles(project.value.files.filter((file) => file.path !== path));
    closeTab(path);
  });
}

export function configure(settings: Settings): void {
  const next = { ...project.value, ...settings };
  const empty = new Uint8Array();
  checkProject({ ...next, files: next.files.map(({ path }) => ({ path, bytes: empty })) });
  batch(() => {
    // Each dialect has its own framework, under the same names.
    if (next.dialect !== project.value.dialect) {
      for (const { path } of frameworkFiles.value) closeTab(path);
      frameworkFiles.value = [];
    }
    withdrawUndo();
    project.value = next;
  });
}

/** An Undo on offer would also take back whatever is done after it. */
function withdrawUndo(): void {
  if (notice.value?.undo) notify(null);
}

function setFiles(files: File[]): void {
  withdrawUndo();
  project.value = { ...project.value, files };
}

function admitted(file: File, others: File[]): File {
  const listing = others.map(({ path, bytes }) => ({ path, size: bytes.length }));
  return { ...file, path: admitFile(file, listing) };
}

function withExtension(name: string): string {
  return baseName(name).includes(".") ? name : `${name.trim()}.lua`;
}
