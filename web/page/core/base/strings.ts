// The words of the first screen, and those that features share. A feature's own are in its folder.
// Lua's errors, hop sentences and refusals come from Rust.

import type { Dialect, HopView } from "../../../generated/moonlens.js";
import type { Mode } from "../../../worker/protocol.ts";
import { translated } from "./language.ts";
import { zh } from "./strings.zh.ts";

const number = (value: number) => value.toLocaleString("en");
const count = (value: number, noun: string) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;

const en = {
  name: "Moonlens",
  crashed: (cause: string) =>
    `Moonlens crashed. The fault is ours, not your program's, and your text is safe. (${cause})`,
  cancel: "Cancel",
  close: "Close",
  dismiss: "Dismiss",
  undo: "Undo",
  frame: (frame: number) => (frame === 0 ? "main file" : `frame ${number(frame)}`),

  header: {
    run: "Run",
    runTip: "Run from the start (Ctrl+Enter or ⌘Enter)",
    stop: "Stop",
    theme: "Switch between light and dark",
    otherLanguage: "中文",
    languageDenied: "This browser lets the page store nothing, so its own language decides.",
    languageLater:
      "The language will change on your next visit. Export this project before you reload.",
    dialect: "Dialect",
    dialects: {
      quick3: "quick-cocos2d-x 3.3",
      quick2: "quick-cocos2d-x 2.2",
      cocos3: "cocos2d-x 3.x",
      plain: "Plain Lua 5.1",
    } satisfies Record<Dialect, string>,
  },

  panes: {
    label: "Panes",
    lesson: "Lesson",
    code: "Code",
    stage: "Stage",
    lens: "Lens",
    console: "Console",
  },

  transport: {
    label: "Playback",
    restart: "Go to the start",
    stepBack: "Step back",
    step: "Step",
    nextLookup: "Next lookup",
    play: "Play",
    pause: "Pause",
    enterFramework: "Go into the framework",
    modes: {
      playing: "Playing",
      busy: "Still working. An endless loop?",
      paused: "Paused",
      seeking: "Searching…",
      stopped: "Stopped",
      ended: "Finished",
    } satisfies Record<Mode, string>,
  },

  project: {
    menu: "Project",
    openFolder: "Open a folder…",
    openZip: "Open a zip…",
    addFiles: "Add images or other files…",
    exportZip: "Export as a zip",
    settings: "Settings…",
    drop: "Drop a folder or a zip to open it, or single files to add them",
    opening: (name: string) => `Opening ${name}…`,
    opened: (name: string, files: number) => `Opened ${name}: ${count(files, "file")}.`,
    cannotOpen: (name: string, cause: string) => `Cannot open ${name}. ${cause}`,
    added: (paths: string[]) =>
      `Added ${paths.length === 1 ? paths[0] : count(paths.length, "file")}.`,
    replacing: (paths: string[], replaced: string[]) =>
      paths.length === 1
        ? `Replaced ${paths[0]}.`
        : `Added ${count(paths.length, "file")}, ${replaced.length} of them in place of older ones.`,
    openedLink: "Opened the link.",
    exporting: "Packing the zip…",
  },

  settings: {
    title: "Project settings",
    main: "Entry file",
    searchPaths: "Search paths",
    searchPathsHelp: "Folders in which modules and assets are looked for, one on each line.",
    resolution: "Design resolution",
    resolutionHelp: "Leave both empty to let the program's own configuration decide.",
    framework: "Framework",
    frameworks: { project: "The project’s own", moonlens: "Moonlens’s" },
    frameworkHelp: "Which copy runs when both have a module, such as framework/display.lua.",
    width: "Width",
    height: "Height",
    save: "Save",
  },

  files: {
    tree: "Files",
    tabs: "Open files",
    editor: "Code",
    shortcuts: "Keyboard shortcuts",
    wayOut: "Tab indents. Escape leaves the editor.",
    wayIn: "Enter edits. Tab moves on.",
    add: "New file",
    rename: "Rename file",
    remove: "Delete file",
    close: (name: string) => `Close ${name} (Delete key)`,
    name: "File name",
    nameHelp: 'require("app.Hero") finds app/Hero.lua.',
    create: "Create",
    confirmRename: "Rename",
    framework: "This file is part of the framework, and is read-only.",
    noPreview: "There is no preview of this kind of file.",
    size: (bytes: number) =>
      bytes < 1024 ? count(bytes, "byte") : `${number(Math.round(bytes / 1024))} KB`,
  },

  stage: {
    fullScreen: "Full screen",
    leaveFullScreen: "Leave full screen",
    stale: "Waiting for the syntax error to be fixed",
    notYet: "The main file is running. No scene can show before frame 1.",
    noScene: "This program shows no scene. To show one, return it from the main file.",
    failed: "An error came before any scene was shown. The console has it.",
    mute: "Mute",
    finger: "Arrow keys move the finger. Space taps, or drags while it is held.",
  },

  console: {
    empty: "What the program prints appears here.",
    earlier: (lines: number) => `Show ${count(lines, "earlier line")}`,
    outdated: "The lines above are from before this edit, which does not compile:",
    dropped: (lines: number) => `${count(lines, "earlier line")} no longer kept`,
    undecodable: (path: string) => `This browser cannot play "${path}". Try MP3 or WAV.`,
    repeated: (times: number) => `${number(times)} times`,
    inBundle: "This was raised inside the project’s own copy of the framework.",
    useOurs: "Use Moonlens’s framework",
    kinds: { warning: "Warning", error: "Error" },
    missing: (apis: number) => `${count(apis, "API")} not supported in Moonlens`,
  },

  lookup: {
    label: "Lookup",
    at: (file: string, line: number) => `Line ${line} of ${file}.`,
    kinds: { read: "Read", write: "Write", metamethod: "Operator" },
    roles: {
      object: "object",
      peer: "peer",
      class: "class",
      table: "table",
      function: "function",
      native: "native class",
    } satisfies Record<HopView["role"], string>,
    outcomes: {
      miss: "Miss",
      found: "Found",
      written: "Written",
      called: "Called",
    } satisfies Record<HopView["outcome"], string>,
    results: { read: "gives", write: "gets" },
    absent: (key: string) => `no “${key}”`,
    hides: "shadows",
    shadowed: "Shadowed",
    unchanged: (name: string) => `${name} keeps its own value, which others still inherit.`,
    members: (members: number) => count(members, "member"),
    noFields: "no fields",
    moreFields: (fields: number) => `+ ${number(fields)} more`,
    invitation: "Where does Lua find a method?",
    invitationHelp:
      "Press Next lookup, then Step, to follow a key from an object to its class and on to " +
      "the base class, one hop at a time.",
    variables: "Variables",
    between: "No lookup at this step",
    betweenHelp: "Step goes a statement at a time. Next lookup skips ahead.",
  },
};

export type Strings = typeof en;

export const strings = translated({ en, zh });
