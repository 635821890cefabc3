// Reading and writing links, whether or not the wasm has come. Once it has, Rust does both.

import {
  decodeLink,
  encodeLink,
  linkFocus,
  linkPosition,
  type Project,
} from "../../../generated/moonlens.js";
import { type Linked, previewLink, unpackedLink } from "./earlyLinks.ts";
import { linksTier } from "./wasm.ts";

/** Gives nothing if `link` cannot be read, and never waits for the wasm. */
export async function peekLink(link: string): Promise<Linked | undefined> {
  try {
    if (linksTier.hasCome.peek()) {
      return { project: decodeLink(link), position: linkPosition(link), focus: linkFocus(link) };
    }
    const preview = await previewLink(link);
    return typeof preview === "string" ? undefined : preview;
  } catch {
    return undefined;
  }
}

/** A link that cannot be read waits for the wasm, and then throws Rust's reason. */
export async function readLink(link: string): Promise<Project> {
  const linked = await peekLink(link);
  if (linked) return linked.project;
  await linksTier.load();
  return decodeLink(link);
}

/** A fragment for the browser's own storage. It may be too long to share. */
export function linkToStore(project: Project): string {
  return linksTier.hasCome.peek() ? encodeLink(project) : unpackedLink(project);
}
