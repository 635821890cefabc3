import type { LensTab } from "../../core/ui/lensTab.ts";
import { LookupPane } from "./LookupPane.tsx";
import { text } from "./strings.ts";

export const lookupTab: LensTab = { name: "lookup", label: text.label, Pane: LookupPane };
