import { strings } from "../core/base/strings.ts";
import { lensTab } from "../core/state/layout.ts";
import { openedProject, project } from "../core/state/workspace.ts";
import { lazy } from "../core/ui/lazy.tsx";
import { Tab, TabList } from "../core/ui/Tabs.tsx";
import { callsTab } from "../features/calls/tab.ts";
import { lifecycleTab } from "../features/lifecycle/tab.ts";
import { Occurrences } from "../features/lookup/Occurrences.tsx";
import { QuestionBox } from "../features/lookup/QuestionBox.tsx";
import { lookupTab } from "../features/lookup/tab.ts";
import { nodesTab, StageOverlay } from "../features/nodes/tab.ts";
import { objectsTab } from "../features/objects/tab.ts";
import { FieldOffer } from "../features/origins/FieldOffer.tsx";
import { OriginPanel } from "../features/origins/OriginPanel.tsx";
import { profileTab } from "../features/profile/tab.ts";
import { StepNotice } from "./StepNotice.tsx";
import "./lens.css";

const NodePath = lazy(async () => (await import("../features/stage/NodePath.tsx")).NodePath);

const TABS = [lookupTab, objectsTab, nodesTab, lifecycleTab, callsTab, profileTab];

/** The panes that look into the run, one at a time. */
export function LensPane() {
  const tabs = TABS.filter((tab) => !tab.needsEngine || project.value.dialect !== "plain");
  const { Pane, name } = tabs.find((tab) => tab.name === lensTab.value) ?? lookupTab;

  return (
    <div class="pane lens-pane" data-tab={name}>
      <h2 class="unseen">{strings.panes.lens}</h2>
      <div class="pane-bar">
        <TabList class="lens-tabs" label={strings.panes.lens}>
          {tabs.map((tab) => (
            <Tab
              key={tab.name}
              isSelected={tab.name === name}
              onSelect={() => {
                lensTab.value = tab.name;
              }}
            >
              {tab.label}
            </Tab>
          ))}
        </TabList>
        <QuestionBox key={openedProject.value} />
      </div>
      <OriginPanel />
      <Occurrences />
      <div class="lens-panel" role="tabpanel">
        <Pane />
      </div>
      <FieldOffer />
      <StepNotice />
    </div>
  );
}

/** What the tab in front draws over the stage. */
export function LensOverlay() {
  if (!TABS.find((tab) => tab.name === lensTab.value)?.outlinesNodes) return null;
  return (
    <>
      <NodePath />
      <StageOverlay />
    </>
  );
}
