import { translated } from "./language.ts";

const UNFETCHED = translated({
  en: "A part of Moonlens could not be downloaded. Check the connection, and try again.",
  zh: "Moonlens 的一部分没能下载下来。请检查网络后再试。",
});

/** Why a worker failed. The event has no message if the worker's script never came. */
export function causeOfFailure({ message }: ErrorEvent): string {
  return message || UNFETCHED;
}
