import { useState } from "preact/hooks";
import { explain } from "../../core/storage/failure.ts";

/** Why the last action failed, to be said beside it: a notice would lie behind a dialog. */
export function useAttempt() {
  const [fault, setFault] = useState("");
  async function attempt(action: () => unknown): Promise<void> {
    try {
      setFault("");
      await action();
    } catch (error) {
      setFault(explain(error));
    }
  }
  return [fault, attempt] as const;
}
