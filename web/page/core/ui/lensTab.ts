import type { ComponentType } from "preact";

/** What a feature gives the shell to become a tab of the lens. */
export type LensTab = {
  name: string;
  label: string;
  Pane: ComponentType;
  /** Plain Lua has no engine, and so no such tab. */
  needsEngine?: true;
  /** Whether the stage outlines the selected node while the tab is in front. */
  outlinesNodes?: true;
};
