import { computed, signal } from "@preact/signals";
import type { Project } from "../../../generated/moonlens.js";
import { frontPane } from "../../core/state/layout.ts";
import { run } from "../../core/state/playback/scheduling.ts";
import { openedProject, openProject, project, undoably } from "../../core/state/workspace.ts";
import type { Example } from "./catalogue.ts";
import { text } from "./strings.ts";

const explained = signal<{ example: Example; project: Project } | null>(null);

/** The example being edited, until its note is hidden or another project is opened. */
export const explainedExample = computed(() =>
  explained.value?.project === openedProject.value ? explained.value?.example : undefined,
);

export function openExample(example: Example, files: Project): void {
  // The notice lies over the lens, so it comes only if edits have gone from sight.
  if (project.value === openedProject.value) enter(example, files);
  else undoably(text.opened(example.title), () => enter(example, files));
  run();
}

/** Opens the example that an address names, if there is one. */
export async function showExample(id: string): Promise<void> {
  const { examples, projectOf } = await import("./catalogue.ts");
  const example = examples.find((candidate) => candidate.id === id);
  if (example) enter(example, await projectOf(example));
}

export function hideExplanation(): void {
  explained.value = null;
}

function enter(example: Example, files: Project): void {
  openProject(files, { kind: "example", id: example.id, name: example.title });
  explained.value = { example, project: files };
  frontPane.value = files.dialect === "plain" ? "code" : "stage";
}
