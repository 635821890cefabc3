// The project being edited, and which of its files are open. A project is never changed in place,
// so an earlier one can be kept for Undo, and a file has changed exactly when its bytes are new.

import { batch, computed, signal } from "@preact/signals";
import firstProgram from "../../../../www/examples/hello/main.lua?translated";
import { admitFile, checkProject, type File, type Project } from "../../../generated/moonlens.js";
import { strings } from "../base/strings.ts";
import { showsTree } from "./layout.ts";
import { notice, notify } from "./notices.ts";

export type Settings = Partial<Omit<Project, "files">>;

/** A trial that keeps something elsewhere: a solution in its draft, or comments in their class. */
export type TrialKind = "solution" | "marking";

/** Where the open project came from, which decides how it is kept. Each opening makes a new one. */
export type Origin = { name?: string } & (
  | { kind: "scratch" | "link" }
  | { kind: "example"; id: string }
  /** A teacher's trial has no `id`. A lesson that is not of the course brings its `exercise`. */
  | { kind: "lesson"; id: string | null; exercise?: Project; trial?: TrialKind }
  /** The user's, even before it is edited. */
  | { kind: "own" }
);

/** A project of so few scripts opens them all as tabs; any other gets the tree. */
const MAX_FIRST_TABS = 6;

const MAIN = "main.lua";

export const project = signal<Project>({
  files: [{ path: MAIN, bytes: new TextEncoder().encode(firstProgram) }],
  main: MAIN,
  dialect: "quick3",
  searchPaths: [],
});

/** For a project whose walkthrough alone has been edited, the project that it was before. */
const programs = new WeakMap<Project, Project>();

/** The project as far as a run cares. Editing the walkthrough leaves it the same object. */
export const program = computed(() => programs.get(project.value) ?? project.value);

/** The project as it was when it was opened, before any edit. */
export const openedProject = signal(project.value);
export const origin = signal<Origin>({ kind: "scratch" });
export const tabs = signal([MAIN]);
export const activePath = signal(MAIN);

/** The framework's files that a step or a traceback has led to. */
export const frameworkFiles = signal<File[]>([]);

/** By each file's path now. See `identityOf`. */
let identities = identitiesOf(project.value);

/** The Undos that later edits leave on offer. */
const lastingUndos = new WeakSet<() => void>();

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

/** Whether it is the Lua of a lesson's check, which is shown as the framework's files are. */
export function isCheckFile(path: string): boolean {
  return path === "(prepare).lua" || path === "(probe).lua";
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/**
 * The file as it was when it joined the open project. That stays the same object through edits,
 * renames and Undo, so the editor keeps the file's history by it.
 */
export function identityOf(file: File): File {
  const identity = identities.get(file.path) ?? { ...file };
  identities.set(file.path, identity);
  return identity;
}

/** The project for a call to Rust, which copies it: only the files that are `needed` have bytes. */
export function outline(needed = (_path: string) => false): Project {
  const bytes = new Uint8Array();
  const files = project.value.files.map((file) => (needed(file.path) ? file : { ...file, bytes }));
  return { ...project.value, files };
}

export function openProject(next: Project, from: Origin): void {
  const others = next.files.map((file) => file.path).filter((path) => path !== next.main);
  const isScriptOrMap = (path: string) => isScript(path) || path.endsWith(".tmx");
  const fitsInTabs = others.length < MAX_FIRST_TABS && others.every(isScriptOrMap);
  identities = identitiesOf(next);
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
  if (notice.value?.undo) notify(null);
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

/** As `replaceProject`, for another tab's edits. Ctrl+Z must not take those back. */
export function adoptProject(next: Project): void {
  const held = new Map(project.value.files.map(({ path, bytes }) => [path, bytes]));
  for (const file of next.files) {
    if (file.bytes !== held.get(file.path)) identities.set(file.path, { ...file });
  }
  replaceProject(next);
}

/** Returns a way back to all that is open now. */
export function bookmark(): () => void {
  const before = [project.value, openedProject.value, origin.value, frameworkFiles.value] as const;
  const shown = [tabs.value, activePath.value, showsTree.value] as const;
  const known = new Map(identities);
  return () =>
    batch(() => {
      identities = known;
      [project.value, openedProject.value, origin.value, frameworkFiles.value] = before;
      [tabs.value, activePath.value, showsTree.value] = shown;
    });
}

/** Makes a change that would lose text, and offers to take it back, and then the one before it. */
export function undoably(text: string, change: () => void): void {
  const [goBack, earlier] = [bookmark(), notice.peek()];
  const undo = () => {
    goBack();
    if (earlier?.undo) notify(earlier);
  };
  batch(change);
  notify({ tone: "done", text, undo });
}

/** Offers an Undo that harms no later edit, and so stays until another project is opened. */
export function offerLastingUndo(text: string, undo: () => void): void {
  lastingUndos.add(undo);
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

/** As `writeFile` for each, in one pass over the project. */
export function writeFiles(written: File[]): void {
  const byPath = new Map(written.map((file) => [file.path, file]));
  setFiles(project.value.files.map((file) => byPath.get(file.path) ?? file));
}

/** Like `addFiles` and `configure`, this throws Rust's refusal and then changes nothing. */
export function insertFile(file: File, identity: File = { ...file }): void {
  const inserted = admitted(file, project.value.files);
  identities.set(inserted.path, identity);
  batch(() => {
    setFiles([...project.value.files, inserted]);
    openTab(inserted.path);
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
  const replaced = paths.filter((path) => bytesOf(project.value, path));
  const { added, replacing } = strings.project;
  undoably(replaced.length > 0 ? replacing(paths, replaced) : added(paths), () => {
    setFiles(files);
    openTab(paths[0] ?? main);
    if (paths.length > 1) showsTree.value = true;
  });
}

/** `to` must be a path that Rust has given for this file. */
export function moveFile(from: string, to: string): void {
  const { files, main } = project.value;
  const follow = (path: string) => (path === from ? to : path);
  identities.delete(to);
  identities = new Map([...identities].map(([path, identity]) => [follow(path), identity]));
  batch(() => {
    setFiles(files.map((file) => (file.path === from ? { ...file, path: to } : file)));
    project.value = { ...project.value, main: follow(main) };
    tabs.value = tabs.value.map(follow);
    activePath.value = follow(activePath.value);
  });
}

export function removeFile(path: string): void {
  batch(() => {
    setFiles(project.value.files.filter((file) => file.path !== path));
    closeTab(path);
  });
}

export function configure(settings: Settings): void {
  const next = { ...project.value, ...settings };
  checkProject({ ...outline(), ...settings });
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

export function setWalkthrough(walkthrough: string | undefined): void {
  const next = { ...project.value, walkthrough };
  programs.set(next, program.value);
  withdrawUndo();
  project.value = next;
}

/** An Undo on offer would also take back whatever is done after it. */
function withdrawUndo(): void {
  const undo = notice.value?.undo;
  if (undo && !lastingUndos.has(undo)) notify(null);
}

function setFiles(files: File[]): void {
  withdrawUndo();
  project.value = { ...project.value, files };
}

function admitted(file: File, others: File[]): File {
  const listing = others.map(({ path, bytes }) => ({ path, size: bytes.length }));
  return { ...file, path: admitFile(file, listing) };
}

function identitiesOf({ files }: Project): Map<string, File> {
  return new Map(files.map((file) => [file.path, { ...file }]));
}
