// The examples, gathered from www/examples/ when the site is built.

import type { Dialect, Project } from "../../../generated/moonlens.js";
import { language } from "../../core/base/language.ts";

type About = {
  order: number;
  dialect: Dialect;
  title: string;
  summary: string;
  /** A longer account, which takes the summary's place once the example is open. */
  detail?: string;
  lookAt: string;
};

export type Example = About & { id: string; folder: string; thumbnail: string | undefined };

const abouts = import.meta.glob<About>("/examples/*/about.json", {
  eager: true,
  import: "default",
  query: "?translated",
});
const thumbnails = import.meta.glob<string>("/examples/*/thumbnail.*.webp", {
  eager: true,
  import: "default",
  query: "?no-inline",
});
const sources = import.meta.glob<string>("/examples/*/*.{lua,tmx,ExportJson}", {
  eager: true,
  import: "default",
  query: "?translated",
});
const images = import.meta.glob<string>("/examples/*/*.png", {
  eager: true,
  import: "default",
  query: "?no-inline",
});

export const examples: Example[] = Object.entries(abouts)
  .map(([path, about]) => {
    const folder = path.slice(0, -"about.json".length);
    const id = folder.split("/").at(-2) ?? folder;
    return { ...about, id, folder, thumbnail: thumbnails[`${folder}thumbnail.${language}.webp`] };
  })
  .sort((a, b) => a.order - b.order);

/** The example's files, with their comments and captions in the page's language. */
export async function projectOf({ folder, dialect }: Example): Promise<Project> {
  const ownOf = (all: Record<string, string>) =>
    Object.entries(all).filter(([path]) => path.startsWith(folder));
  const texts = ownOf(sources).map(([path, source]) => {
    const bytes = new TextEncoder().encode(source);
    return { path: path.slice(folder.length), bytes };
  });
  const pictures = ownOf(images).map(async ([path, url]) => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url}: ${response.status} ${response.statusText}`);
    return { path: path.slice(folder.length), bytes: new Uint8Array(await response.arrayBuffer()) };
  });
  const files = [...texts, ...(await Promise.all(pictures))];
  return { files, main: "main.lua", dialect, searchPaths: [] };
}
