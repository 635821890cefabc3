// The pages of docs/, gathered when the site is built. `NAME.zh.md` is the Chinese of `NAME.md`.

import { language } from "../../core/base/language.ts";
import { text } from "./strings.ts";

export type Page = { name: string; title: string; source: string; isTranslated: boolean };

/** A page, or the art, and maybe a heading in it. It is written as a link is: `lens#stepping`. */
export type Place = { page: string; anchor?: string };

export const FIRST_PAGE = "first-steps";
const ART_PAGE = "art";

const SOURCES = import.meta.glob<string>("../../../../docs/*.md", {
  eager: true,
  import: "default",
  query: "?raw",
});

/** A page that is named nowhere here comes at the end of `use`. */
const ORDER: Record<keyof typeof text.groups, string> = {
  start: `${FIRST_PAGE} glossary api ${ART_PAGE}`,
  use: "page editor edits big-projects lens why nodes moving profile hints projects sharing walkthroughs teaching marking command hosting",
  engine:
    "lua cocos3 quick2 drawing motion ccui controls effects physics tile-maps studio armatures network",
  inside: "architecture engine framework formats comparisons performance",
};

const sourceOf = (name: string) => SOURCES[`../../../../docs/${name}.md`];

export const pages: Page[] = Object.entries(SOURCES).flatMap(([path, english]) => {
  const name = /\/([\w-]+)\.md$/.exec(path)?.[1];
  if (!name) return [];
  const own = language === "en" ? english : sourceOf(`${name}.${language}`);
  const source = own ?? english;
  const heading = /^# (.*)/.exec(source)?.[1]?.replaceAll("`", "") ?? name;
  return { name, title: text.titles[name] ?? heading, source, isTranslated: own !== undefined };
});

export function pageCalled(name: string): Page | undefined {
  return pages.find((page) => page.name === name);
}

export function titleOf(name: string): string {
  return pageCalled(name)?.title ?? text.art.title;
}

const placed = Object.values(ORDER).join(" ").split(" ");
const others = pages.map((page) => page.name).filter((name) => !placed.includes(name));

export const contents = Object.entries(ORDER).map(([group, names]) => ({
  title: text.groups[group as keyof typeof ORDER],
  names: [...names.split(" "), ...(group === "use" ? others : [])].filter(
    (name) => name === ART_PAGE || pageCalled(name),
  ),
}));

/** Where a link in the page `from` leads, if that is a page of the docs. */
export function placeOf(link: string, from: string): Place | undefined {
  const [matched, page = from, anchor] = /^(?:([\w-]+)(?:\.zh)?\.md)?(?:#(.*))?$/.exec(link) ?? [];
  if (matched === undefined || !pageCalled(page)) return undefined;
  return { page, anchor: anchor && decodeURIComponent(anchor) };
}

/** A heading's anchor as GitHub makes it, since the docs are read there too. */
export function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, "")
    .replaceAll(" ", "-");
}
