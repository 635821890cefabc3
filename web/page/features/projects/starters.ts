// The program that each dialect starts with. They are one program, written as each would have it.

import { chinese as shared } from "../../../../www/examples/hello/about.json";
import quick3 from "../../../../www/examples/hello/main.lua?raw";
import own from "../../../../www/starters/chinese.json";
import cocos3 from "../../../../www/starters/cocos3.lua?raw";
import plain from "../../../../www/starters/plain.lua?raw";
import quick2 from "../../../../www/starters/quick2.lua?raw";
import type { Dialect, Project } from "../../../generated/moonlens.js";
import { translated } from "../../core/base/language.ts";
import { translate } from "../../core/base/translate.ts";

const SOURCES: Record<Dialect, string> = { quick3, quick2, cocos3, plain };

export function starterOf(dialect: Dialect): Project {
  const main = "main.lua";
  const bytes = new TextEncoder().encode(translated(textsOf(dialect)));
  return { files: [{ path: main, bytes }], main, dialect, searchPaths: [] };
}

/** Whether a project is its dialect's starter, in either language, and nothing more. */
export function isStarter({ files: [file, ...others], dialect }: Project): boolean {
  if (file?.path !== "main.lua" || others.length > 0) return false;
  return Object.values(textsOf(dialect)).includes(new TextDecoder().decode(file.bytes));
}

function textsOf(dialect: Dialect) {
  return { en: SOURCES[dialect], zh: translate(SOURCES[dialect], { ...shared, ...own }) };
}
