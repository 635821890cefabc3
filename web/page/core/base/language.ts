import type { Language } from "../../../generated/moonlens.js";

/** The page is bundled once for each language, and `shell/site/chooseLanguage.js` picks a bundle. */
declare const LANGUAGE: Language;

/** The language of the page, and of all that the worker says. */
export const language: Language = LANGUAGE;

/**
 * A feature's words in the page's language. The type checker sees that neither set lacks one. If the
 * argument is written out as an object, the build leaves the other language's set out of the bundle.
 */
export function translated<Words>(words: { en: Words; zh: NoInfer<Words> }): Words {
  return words[language];
}
