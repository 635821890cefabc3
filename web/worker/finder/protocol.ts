// What the page and the worker that searches a project's text say to each other.

import type { File, NamedFunction, Referent, TextRange } from "../../generated/moonlens.js";

export type Search = {
  sought: string;
  matchesCase: boolean;
  isWholeWord: boolean;
  isRegex: boolean;
  /** Only the files whose paths hold this are searched. */
  within: string;
  replacement: string | undefined;
};

/** A match, with a little of its line on each side, and what would replace it. */
export type Match = TextRange & {
  line: number;
  before: string;
  text: string;
  after: string;
  insert?: string;
};

export type Matches = {
  files: { path: string; matches: Match[] }[];
  /** Whether there are more than are listed. */
  isCut: boolean;
};

/** Each question, as a function. They are about the files that the worker was last told of. */
export type Questions = {
  /** `foreign` counts the files that are not UTF-8, where only ASCII can be found. */
  search(search: Search): (Matches & { foreign: number }) | { badRegex: string };
  /** `leftOut` counts the matches in such files that could not be replaced safely. */
  replace(search: Search): { files: File[]; replaced: number; leftOut: number };
  references(path: string, text: string, offset: number): (Matches & { referent: Referent }) | null;
  functions(): (NamedFunction & { path: string })[];
};

export type ToFinder = {
  /** Sent with the first question. */
  module: WebAssembly.Module | undefined;
  /** The files that may be text. Bytes are left out where the worker has them already. */
  files: { path: string; bytes?: Uint8Array }[];
  question: keyof Questions;
  args: unknown[];
};

export type FromFinder = { answer: unknown } | { failure: string };

/** The most matches that are listed. Replacing has no limit. */
export const MAX_MATCHES = 10_000;
