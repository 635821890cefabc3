import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Plugin } from "vite";
import type { Language } from "../generated/moonlens.js";
import { translate } from "../page/core/base/translate.ts";
import { languageOf } from "./languages.ts";

const QUERY = /\?translated$/;

/**
 * Importing `FILE?translated` gives a file of www/ in the bundle's language alone. A JSON file comes
 * as its value, with one text in the place of each `{ en, zh }`. A file of an example comes as text.
 */
export const translatedFiles: Plugin = {
  name: "moonlens:translated-files",
  enforce: "pre",
  load: {
    filter: { id: QUERY },
    handler(id) {
      const [path, language] = [id.replace(QUERY, ""), languageOf(this.environment)];
      const read = path.endsWith(".json") ? dataIn : textIn;
      return `export default ${JSON.stringify(read(language, path))}`;
    },
  },
};

function dataIn(language: Language, path: string): unknown {
  return JSON.parse(readFileSync(path, "utf8"), (key, value) =>
    // An example's scripts come translated already.
    key === "chinese" ? undefined : (value?.[language] ?? value),
  );
}

function textIn(language: Language, path: string): string {
  const source = readFileSync(path, "utf8");
  if (language === "en" || !path.endsWith(".lua")) return source;
  const { chinese } = JSON.parse(readFileSync(join(dirname(path), "about.json"), "utf8"));
  return translate(source, chinese);
}
