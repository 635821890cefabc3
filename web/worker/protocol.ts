// What the page and its two workers say to each other.

import type {
  Breakpoint,
  Command,
  ConsolePage,
  Input,
  Language,
  Moonlens,
  Problem,
  Project,
  SavedData,
  SoundCommand,
  View,
} from "../generated/moonlens.js";

/**
 * `busy` is a frame that has gone on for long, and `seeking` a step that has not yet arrived.
 * `ended` is the program's doing, and `stopped` the user's.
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

export type ToPlayer =
  | { kind: "start"; module: WebAssembly.Module; canvas: OffscreenCanvas; language: Language }
  | { kind: "load"; run: number; project: Project; position: string | undefined; save?: Save }
  | { kind: "breakpoints"; breakpoints: Breakpoint[] }
  | { kind: "query"; id: number; name: QueryName; args: unknown[] }
  | { kind: "play" | "pause" | "stop" | "seen" }
  | { kind: "command"; command: Command; enterFramework: boolean }
  | { kind: "input"; input: Input }
  | { kind: "resize"; width: number; height: number }
  | { kind: "source"; path: string };

export type FromPlayer =
  /** The answer to `stop`, which shows that the worker is alive. */
  | { kind: "halted" }
  | { kind: "loaded"; run: number; problem: Problem | undefined }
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
