import { translated } from "../../core/base/language.ts";
import { lazy } from "../../core/ui/lazy.tsx";
import type { LensTab } from "../../core/ui/lensTab.ts";

export const lifecycleTab: LensTab = {
  name: "lifecycle",
  label: translated({ en: "Lifecycle", zh: "生命周期" }),
  Pane: lazy(async () => (await import("./LifecyclePane.tsx")).LifecyclePane),
  needsEngine: true,
  outlinesNodes: true,
};
