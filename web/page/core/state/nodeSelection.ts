// Which node the user is pointing at, in a pane or on the stage.

import { computed, signal } from "@preact/signals";
import type { NodeName } from "../../../generated/moonlens.js";
import { selection } from "./selection.ts";

/** Serial numbers count from 1, so this one names no node. */
export const NO_NODE = 0;

export const hovered = signal(NO_NODE);

export const selected = computed(() =>
  selection.value?.kind === "node" ? selection.value.serial : NO_NODE,
);

/** Whether the next click on the stage chooses a node, instead of touching it. */
export const isPicking = signal(false);

export function select(serial: number): void {
  selection.value = { kind: "node", serial };
}

export function titleOf(name: NodeName): string {
  return `${name.class} #${name.serial}`;
}
