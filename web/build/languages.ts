// The page is bundled once for each language, so that a visit fetches only its own language's text.
// Each bundle is a Vite environment that is named for its language, and all of them write to one
// folder, where a file that is the same in each has one name.
//
// Their HTML pages differ only in their script tags. So the page that is kept holds each language's
// tags in a template, which fetches nothing, and an inline script that puts one template to use.

import { readFileSync } from "node:fs";
import { minifySync, type Plugin } from "vite";
import type { Language } from "../generated/moonlens.js";

const LANGUAGES: Language[] = ["en", "zh"];
const CHOOSER_PATH = "web/page/shell/site/chooseLanguage.js";
/** As Vite writes them: a page's entry, and then the chunks that it imports. */
const SCRIPT_TAGS = /<script type="module".*?<\/script>(?:\s*<link rel="modulepreload".*?>)*/;

/** The inline script, exactly as the pages carry it. */
export const CHOOSER = minifySync(CHOOSER_PATH, readFileSync(CHOOSER_PATH, "utf8")).code.trim();

/** The language that a plugin's hook is bundling for. */
export function languageOf({ name }: { name: string }): Language {
  if (!isLanguage(name)) throw new Error(`The environment "${name}" is not a language's.`);
  return name;
}

function isLanguage(name: string): name is Language {
  return LANGUAGES.some((language) => language === name);
}

export function bundlePerLanguage(): Plugin {
  /** By the name of each page, its HTML in each language that has been bundled so far. */
  const pages = new Map<string, Map<Language, string>>();
  return {
    name: "moonlens:languages",
    sharedDuringBuild: true,
    config: () => ({
      builder: {},
      environments: Object.fromEntries(
        LANGUAGES.map((language, index) => [
          language,
          {
            consumer: "client",
            define: { LANGUAGE: JSON.stringify(language) },
            build: { emptyOutDir: index === 0 },
          },
        ]),
      ),
    }),
    async buildApp(builder) {
      for (const [name, environment] of Object.entries(builder.environments)) {
        if (isLanguage(name)) await builder.build(environment);
      }
    },
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type !== "asset" || !file.fileName.endsWith(".html")) continue;
          const versions = pages.get(file.fileName) ?? new Map<Language, string>();
          versions.set(languageOf(this.environment), String(file.source));
          pages.set(file.fileName, versions);
          file.source = merged(file.fileName, versions);
        }
      },
    },
  };
}

function merged(name: string, versions: Map<Language, string>): string {
  const templates = [...versions].map(([language, html]) => {
    const [tags] = SCRIPT_TAGS.exec(html) ?? [];
    if (!tags) throw new Error(`${name} has no script tags of the form that was expected.`);
    return `<template id="scripts-${language}">\n    ${tags}\n    </template>`;
  });
  // The tags come before the style sheets. After them, the inline script would wait for those.
  const scripts = [...templates, `<script>${CHOOSER}</script>`].join("\n    ");
  const [page, ...others] = new Set(
    [...versions.values()].map((html) => html.replace(SCRIPT_TAGS, () => scripts)),
  );
  if (!page || others.length > 0) throw new Error(`${name} differs by more than its scripts.`);
  return page;
}
