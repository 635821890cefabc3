import { CircleAlert } from "lucide-preact";
import { strings } from "../core/base/strings.ts";
import { frontPane } from "../core/state/layout.ts";
import { problems } from "../core/state/problems.ts";
import { Tab, TabList } from "../core/ui/Tabs.tsx";
import { availablePanes, front } from "./panes.ts";

/** On a phone, a tab brings its pane to the front. */
export function PaneTabs() {
  return (
    <nav class="pane-tabs">
      <TabList label={strings.panes.label}>
        {availablePanes.value.map((pane) => (
          <Tab
            key={pane}
            isSelected={pane === front.value}
            onSelect={() => {
              frontPane.value = pane;
            }}
          >
            {strings.panes[pane]}
            {pane === "console" && problems.value.length > 0 && (
              <CircleAlert size={14} aria-hidden />
            )}
          </Tab>
        ))}
      </TabList>
    </nav>
  );
}
