import type { Language } from "../../generated/moonlens.js";
import { recall } from "./preferences.ts";

/** The language of the page, and of all that the worker says. */
export const language: Language = (recall("language") ?? navigator.language).startsWith("zh")
  ? "zh"
  : "en";

/** A feature's words in the page's language. The type checker sees that neither set lacks one. */
export function translated<Words>(words: { en: Words; zh: NoInfer<Words> }): Words {
  return words[language];
}
