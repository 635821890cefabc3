// The Markdown of a lesson. An exercise is a stranger's text, so it has no HTML, and showing it asks
// nothing of any server: its images are the project's own, and a link out waits for a click.

import MarkdownIt from "markdown-it";
import type { Project } from "../../../generated/moonlens.js";

const OUTSIDE = /^https?:\/\//i;
const INTO_LENS = /^lens:\d+(\/|$)/;
const IMAGE_PATH = /^[^:]+\.(png|jpe?g|gif|webp|svg|bmp)$/i;

/** No SVG, which could run scripts if it were opened in a tab of its own. */
const IMAGE_TYPES = new Map([
  ["png", "image/png"],
  ["jpg", "image/jpeg"],
  ["jpeg", "image/jpeg"],
  ["gif", "image/gif"],
  ["webp", "image/webp"],
]);

export const markdown = new MarkdownIt({ html: false });
const { escapeHtml } = markdown.utils;

// Anything else stays text, as `handlers[name](self)` must.
markdown.validateLink = (url) => [OUTSIDE, INTO_LENS, IMAGE_PATH].some((form) => form.test(url));

markdown.renderer.rules.link_open = (tokens, index) => {
  const url = `${tokens[index]?.attrGet("href")}`;
  return INTO_LENS.test(url) ? `<a href="${escapeHtml(url)}">` : openingOfLinkOut(url);
};

markdown.renderer.rules.image = (tokens, index) => {
  const [url, description] = [`${tokens[index]?.attrGet("src")}`, tokens[index]?.content ?? ""];
  if (OUTSIDE.test(url)) return `${openingOfLinkOut(url)}${escapeHtml(description || url)}</a>`;
  return `<img data-path="${escapeHtml(url)}" alt="${escapeHtml(description)}">`;
};

/** The link shows its site, whatever its words say. One that leads to no site is only its words. */
function openingOfLinkOut(url: string): string {
  if (!OUTSIDE.test(url) || !URL.canParse(url)) return "<a>";
  const [href, host] = [url, new URL(url).host].map(escapeHtml);
  return `<a href="${href}" data-site="${host}" target="_blank" rel="noopener noreferrer">`;
}

/** The project's image at a path as Markdown gives it. It is sought as the engine would seek it. */
export function imageIn({ files, searchPaths }: Project, url: string): Blob | undefined {
  const wanted = markdown.normalizeLinkText(url).replace(/^(\.\/|starter\/)/, "");
  const paths = [wanted, ...[...searchPaths, "res"].map((folder) => `${folder}/${wanted}`)];
  const file = files.find(({ path }) => paths.includes(path));
  const type = IMAGE_TYPES.get(wanted.split(".").at(-1)?.toLowerCase() ?? "");
  return file && type ? new Blob([file.bytes as Uint8Array<ArrayBuffer>], { type }) : undefined;
}

export function isOutside(url: string): boolean {
  return OUTSIDE.test(url);
}
