import type { Language } from "../../../generated/moonlens.js";
import { embedOptions } from "./embedding.ts";
import { recall } from "./preferences.ts";

const wanted = embedOptions.get("lang") ?? recall("language") ?? navigator.language;

/** The language of the page, and of all that the worker says. */
export const language: Language = wanted.startsWith("zh") ? "zh" : "en";

/** A feature's words in the page's language. The type checker sees that neither set lacks one. */
export function translated<Words>(words: { en: Words; zh: NoInfer<Words> }): Words {
  return words[language];
}
