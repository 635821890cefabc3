import { effect, signal } from "@preact/signals";
import type { Answer } from "../../generated/moonlens.js";
import { lensTab } from "../state/layout.ts";
import { mode, query, send } from "../state/playback.ts";

/** The last question about the present moment. Its answer stands until the run moves on. */
export const asked = signal<{ question: string; answer: Answer } | null>(null);

effect(() => {
  if (mode.value === "playing" || mode.value === "seeking") asked.value = null;
});

export async function ask(question: string): Promise<void> {
  if (mode.value === "playing" || mode.value === "busy") send({ kind: "pause" });
  asked.value = { question, answer: await query("ask", question) };
  lensTab.value = "lookup";
}
