import { translated } from "../../core/base/language.ts";
import { lazy } from "../../core/ui/lazy.tsx";
import type { LensTab } from "../../core/ui/lensTab.ts";

export const profileTab: LensTab = {
  name: "profile",
  label: translated({ en: "Profile", zh: "性能" }),
  Pane: lazy(async () => (await import("./ProfilePane.tsx")).ProfilePane),
};
