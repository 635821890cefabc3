import { translated } from "../../core/base/language.ts";
import { lazy } from "../../core/ui/lazy.tsx";
import type { LensTab } from "../../core/ui/lensTab.ts";

export const objectsTab: LensTab = {
  name: "objects",
  label: translated({ en: "Objects", zh: "对象" }),
  Pane: lazy(async () => (await import("./ObjectsPane.tsx")).ObjectsPane),
};
