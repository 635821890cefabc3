import { translated } from "../../core/base/language.ts";
import { lazy } from "../../core/ui/lazy.tsx";
import type { LensTab } from "../../core/ui/lensTab.ts";

export const callsTab: LensTab = {
  name: "calls",
  label: translated({ en: "Calls", zh: "调用栈" }),
  Pane: lazy(async () => (await import("./CallsPane.tsx")).CallsPane),
};
