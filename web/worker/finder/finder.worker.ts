// Searches a project's text, away from the page and the running program. A regular expression may
// never finish, so the page ends this worker whenever it no longer wants an answer.

import {
  fetchPartsWith,
  functionsIn,
  initSync,
  referencesIn,
  referentAt,
  replaceIn,
} from "../../generated/moonlens.js";
import { decodeExactly, editorText } from "../../text.ts";
import { fetchPart } from "../fetchPart.ts";
import { described, type Found, matchesIn, patternOf } from "./matching.ts";
import {
  type FromFinder,
  MAX_MATCHES,
  type Matches,
  type Questions,
  type Search,
  type ToFinder,
} from "./protocol.ts";

/** `text` is as the editor has it. */
type Source = { path: string; bytes: Uint8Array; text: string; isScript: boolean; isUtf8: boolean };

let sources = new Map<string, Source>();

function read(path: string, bytes: Uint8Array): Source {
  const isUtf8 = decodeExactly(bytes, "utf-8") !== undefined;
  return { path, bytes, text: editorText(bytes), isScript: /\.lua$/i.test(path), isUtf8 };
}

function scripts(): Source[] {
  return [...sources.values()].filter((source) => source.isScript);
}

/** Those that the editor can show, which of other encodings is only scripts. */
function searched({ within }: Search): Source[] {
  const part = within.trim().replaceAll("\\", "/").toLowerCase();
  return [...sources.values()].filter(
    ({ path, isScript, isUtf8 }) => (isScript || isUtf8) && path.toLowerCase().includes(part),
  );
}

function listed(among: Pick<Source, "path" | "text">[], find: (text: string) => Iterable<Found>) {
  const all: Matches = { files: [], isCut: false };
  let room = MAX_MATCHES;
  for (const { path, text } of among) {
    const found: Found[] = [];
    for (const match of find(text)) {
      all.isCut = room-- === 0;
      if (all.isCut) break;
      found.push(match);
    }
    if (found.length > 0) all.files.push({ path, matches: described(text, found) });
    if (all.isCut) break;
  }
  return all;
}

const questions: Questions = {
  search(search) {
    try {
      const [pattern, among] = [patternOf(search), searched(search)];
      const foreign = among.filter((source) => !source.isUtf8).length;
      return { ...listed(among, (text) => matchesIn(text, pattern, search)), foreign };
    } catch (error) {
      if (error instanceof SyntaxError) return { badRegex: error.message.replace(/^.*: /s, "") };
      throw error;
    }
  },

  replace(search) {
    const pattern = patternOf(search);
    const outcome: ReturnType<Questions["replace"]> = { files: [], replaced: 0, leftOut: 0 };
    for (const source of searched(search)) {
      const found = Array.from(matchesIn(source.text, pattern, search), (match) => ({
        ...match,
        insert: match.insert ?? "",
      }));
      if (found.length === 0) continue;
      const [bytes, leftOut] = replaceIn(source.bytes, found);
      if (leftOut < found.length) outcome.files.push({ path: source.path, bytes });
      outcome.replaced += found.length - leftOut;
      outcome.leftOut += leftOut;
    }
    return outcome;
  },

  references(path, text, offset) {
    const referent = referentAt(text, offset);
    if (!referent) return null;
    const others = referent.kind === "local" ? [] : scripts().filter((it) => it.path !== path);
    const among = [{ path, text }, ...others.filter((it) => it.text.includes(referent.name))];
    return { ...listed(among, (text) => referencesIn(text, referent)), referent };
  },

  functions() {
    const defining = scripts().filter(({ text }) => text.includes("function"));
    return defining.flatMap(({ path, text }) => functionsIn(text).map((it) => ({ ...it, path })));
  },
};

function serve({ module, files, question, args }: ToFinder): FromFinder {
  try {
    if (module) {
      initSync({ module });
      fetchPartsWith(fetchPart);
    }
    const known = files.flatMap(({ path, bytes }) =>
      bytes ? read(path, bytes) : (sources.get(path) ?? []),
    );
    sources = new Map(known.map((source) => [source.path, source]));
    return { answer: Reflect.apply(questions[question], questions, args) };
  } catch (error) {
    return { failure: String(error) };
  }
}

self.onmessage = ({ data }: MessageEvent<ToFinder>) => self.postMessage(serve(data));
