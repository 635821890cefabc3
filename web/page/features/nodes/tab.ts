import { translated } from "../../core/base/language.ts";
import { lazy } from "../../core/ui/lazy.tsx";
import type { LensTab } from "../../core/ui/lensTab.ts";

export const nodesTab: LensTab = {
  name: "nodes",
  label: translated({ en: "Nodes", zh: "节点" }),
  Pane: lazy(async () => (await import("./NodesPane.tsx")).NodesPane),
  needsEngine: true,
  outlinesNodes: true,
};

export const StageOverlay = lazy(async () => (await import("./StageOverlay.tsx")).StageOverlay);
