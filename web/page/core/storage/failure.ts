import { causeOf } from "../state/notices.ts";
import { NewerFormat } from "./database.ts";
import { text } from "./strings.ts";

export function isFull(error: unknown): boolean {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}

/** Why storage failed, as a sentence for the user. */
export function explain(error: unknown): string {
  if (error instanceof NewerFormat) return text.causes.newer(error.format);
  // The browser's errors need an introduction, and our own do not.
  if (!(error instanceof DOMException)) return causeOf(error);
  if (isFull(error)) return text.causes.full;
  if (error.name === "SecurityError") return text.causes.denied;
  return text.causes.other(causeOf(error));
}
