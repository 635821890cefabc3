import { useComputed } from "@preact/signals";
import type { LookupView } from "../../../generated/moonlens.js";
import { mode, view } from "../../core/state/playback/run.ts";
import { asked } from "../../core/state/question.ts";
import { text } from "./strings.ts";

/** Tells a screen reader what each step did, whichever pane is showing. */
export function HopAnnouncer() {
  return (
    <p class="unseen" aria-live="polite" aria-atomic="true">
      {useComputed(announcement)}
    </p>
  );
}

function announcement(): string {
  if (asked.value) {
    const { question, answer } = asked.value;
    const values = answer.values || "nil";
    return (
      answer.error ?? `${question} ${text.results.read} ${text.nameless.get(values) ?? values}`
    );
  }
  if (mode.value !== "paused" || !view.value) return "";
  const { lookup, call, place, notice } = view.value;
  const step = lookup ? newestHop(lookup) : call?.sentence;
  return [notice, step ?? (place && text.at(place.file, place.line))].filter(Boolean).join(" ");
}

function newestHop({ kind, expression, hops, sentence }: LookupView): string {
  const opening = hops.length === 1 ? `${text.kinds[kind]} ${expression}. ` : "";
  return opening + sentence;
}
