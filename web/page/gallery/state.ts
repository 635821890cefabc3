import { computed, signal } from "@preact/signals";
import type { Project } from "../../generated/moonlens.js";
import { translated } from "../state/language.ts";
import { run } from "../state/playback.ts";
import { openedProject, openProject, undoably } from "../state/workspace.ts";
import type { Example } from "./catalogue.ts";
import { text } from "./strings.ts";

const explained = signal<{ example: Example; project: Project } | null>(null);

/** The example being edited, until its note is hidden or another project is opened. */
export const explainedExample = computed(() =>
  explained.value?.project === openedProject.value ? explained.value?.example : undefined,
);

export function openExample(example: Example, project: Project): void {
  undoably(text.opened(translated(example.title)), () => showExample(example, project));
  run();
}

export function showExample(example: Example, project: Project): void {
  openProject(project, { kind: "example", id: example.id, name: translated(example.title) });
  explained.value = { example, project };
}

export function hideExplanation(): void {
  explained.value = null;
}
