// What the page and the workers that play and unpack say to each other.

import type {
  Arrival,
  Breakpoint,
  Command,
  ConsolePage,
  Input,
  Language,
  Moonlens,
  Problem,
  Project,
  ReplayProgress,
  SavedData,
  SoundCommand,
  View,
} from "../generated/moonlens.js";

/**
 * `busy` is a frame that has gone on for long, and `seeking` a step that has not yet arrived.
 * `ended` is the program's doing. It is `stopped` while there is no code that can run.
 */
export type Mode = "playing" | "busy" | "paused" | "seeking" | "stopped" | "ended";

/** The handle's methods, which the lens's panes call from the page. */
export type QueryName = keyof Moonlens & string;
export type QueryArguments<Name extends QueryName> = Parameters<Moonlens[Name]>;
export type QueryResult<Name extends QueryName> = ReturnType<Moonlens[Name]>;

/**
 * A program's saved data. Runs that go on from one another share a `generation`; it is new when the
 * page has other data for them, such as another project's.
 */
export type Save = { generation: number; data: SavedData };

/** With `isEdit`, the project takes the place of the running one at the same moment. */
export type Load = {
  kind: "load";
  run: number;
  project: Project;
  position: string | undefined;
  isEdit: boolean;
  save?: Save;
};

/** How far an edit has got on its way to the moment. It `isStalled` in a frame that will not end. */
export type Replay = ReplayProgress & { isStalled: boolean };

export type ToPlayer =
  | { kind: "start"; module: WebAssembly.Module; canvas: OffscreenCanvas; language: Language }
  | Load
  /** The node that is to stay selected through edits. */
  | { kind: "select"; node: number | undefined }
  | { kind: "breakpoints"; breakpoints: Breakpoint[] }
  | { kind: "query"; id: number; name: QueryName; args: unknown[] }
  | { kind: "play" | "pause" | "cancelEdit" | "seen" }
  | { kind: "command"; command: Command; enterFramework: boolean }
  | { kind: "input"; input: Input }
  | { kind: "resize"; width: number; height: number }
  | { kind: "source"; path: string };

export type FromPlayer =
  /** The answer to `pause`, which shows that the worker is alive. */
  | { kind: "halted" }
  /** An edit is loaded only as it arrives, so one that is cancelled never is. */
  | { kind: "loaded"; run: number; problem?: Problem; arrival?: Arrival }
  /** Null follows the last report of an edit that has been cancelled. */
  | { kind: "replaying"; replay: Replay | null }
  /** The selected node after an edit, or null until the new run has it. */
  | { kind: "reselected"; node: number | null }
  /** Answered by `seen`. Until then play sends no other, so a slow page never falls behind. */
  | { kind: "update"; mode: Mode; view: View; console: ConsolePage }
  /** Only live play saves. */
  | { kind: "saved"; save: Save }
  | { kind: "sounds"; commands: SoundCommand[] }
  | { kind: "source"; path: string; text: string | undefined }
  | { kind: "answer"; id: number; result: unknown }
  /** The worker is deaf while it waits for a part of the wasm. */
  | { kind: "fetching"; isFetching: boolean }
  /** The part did not come. As after a crash, the worker cannot go on. */
  | { kind: "unfetched" }
  | { kind: "crashed"; cause: string };

/** A file of a chosen or dropped folder. */
export type PickedFile = { path: string; file: File };

export type ArchiveJob =
  | { kind: "folder"; files: PickedFile[] }
  | { kind: "zip"; file: File }
  | { kind: "export"; project: Project };

export type FromArchiver =
  | { kind: "progress"; done: number; total: number }
  | { kind: "opened"; project: Project }
  | { kind: "exported"; zip: Blob }
  | { kind: "refused"; cause: string };
