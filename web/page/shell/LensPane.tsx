import type { ComponentType } from "preact";
import { type LensTab, lensTab } from "../core/state/layout.ts";
import { openedProject, project } from "../core/state/workspace.ts";
import { lazy } from "../core/ui/lazy.tsx";
import { Tab, TabList } from "../core/ui/Tabs.tsx";
import { LookupPane } from "../features/lookup/LookupPane.tsx";
import { Occurrences } from "../features/lookup/Occurrences.tsx";
import { QuestionBox } from "../features/lookup/QuestionBox.tsx";
import { text } from "./lensStrings.ts";
import { StepNotice } from "./StepNotice.tsx";
import "./lens.css";

const ObjectsPane = lazy(
  async () => (await import("../features/objects/ObjectsPane.tsx")).ObjectsPane,
);
const NodesPane = lazy(async () => (await import("../features/nodes/NodesPane.tsx")).NodesPane);
const LifecyclePane = lazy(
  async () => (await import("../features/lifecycle/LifecyclePane.tsx")).LifecyclePane,
);
const CallsPane = lazy(async () => (await import("../features/calls/CallsPane.tsx")).CallsPane);

type Entry = { name: LensTab; Pane: ComponentType; needsEngine?: true };

const TABS: Entry[] = [
  { name: "lookup", Pane: LookupPane },
  { name: "objects", Pane: ObjectsPane },
  { name: "nodes", Pane: NodesPane, needsEngine: true },
  { name: "lifecycle", Pane: LifecyclePane, needsEngine: true },
  { name: "calls", Pane: CallsPane },
];

/** The panes that look into the run, one at a time. */
export function LensPane() {
  const tabs = TABS.filter((tab) => !tab.needsEngine || project.value.dialect !== "plain");
  const { Pane = LookupPane, name = "lookup" } =
    tabs.find((tab) => tab.name === lensTab.value) ?? {};

  return (
    <div class="pane lens-pane" data-tab={name}>
      <h2 class="unseen">{text.label}</h2>
      <div class="pane-bar">
        <TabList class="lens-tabs" label={text.label}>
          {tabs.map((tab) => (
            <Tab
              key={tab.name}
              isSelected={tab.name === name}
              onSelect={() => {
                lensTab.value = tab.name;
              }}
            >
              {text.tabs[tab.name]}
            </Tab>
          ))}
        </TabList>
        <QuestionBox key={openedProject.value} />
      </div>
      <Occurrences />
      <div class="lens-panel" role="tabpanel">
        <Pane />
      </div>
      <StepNotice />
    </div>
  );
}
