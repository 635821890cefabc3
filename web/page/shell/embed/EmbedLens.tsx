import { strings } from "../../core/base/strings.ts";
import { frontPane, lensTab } from "../../core/state/layout.ts";
import { Tab, TabList } from "../../core/ui/Tabs.tsx";
import { FieldOffer } from "../../features/origins/FieldOffer.tsx";
import { OriginPanel } from "../../features/origins/OriginPanel.tsx";
import { StepNotice } from "../StepNotice.tsx";
import { frontTab, has, isLensFolded, showsLens, tabs, takesTurns } from "./panes.ts";
import "../lens.css";

export function EmbedLens() {
  const Pane = frontTab.value?.Pane;
  return (
    <div class="pane embed-lens" data-folded={isLensFolded.value}>
      {tabs.value.length > 1 && !takesTurns.value && (
        <TabList class="lens-tabs" label={strings.panes.lens}>
          <LensTabs />
        </TabList>
      )}
      <OriginPanel />
      <div class="lens-panel">{Pane && <Pane />}</div>
      <FieldOffer />
      <StepNotice />
    </div>
  );
}

/** On a phone, chooses between the output and the lens's tabs. */
export function Turns() {
  const showOutput = () => {
    frontPane.value = "stage";
  };
  return (
    <TabList class="lens-tabs" label={strings.panes.label}>
      <Tab isSelected={!showsLens.value} onSelect={showOutput}>
        {strings.panes[has("stage") ? "stage" : "console"]}
      </Tab>
      <LensTabs />
    </TabList>
  );
}

function LensTabs() {
  const show = (name: string) => {
    lensTab.value = name;
    frontPane.value = "lens";
  };
  return (
    <>
      {tabs.value.map((tab) => (
        <Tab
          key={tab.name}
          isSelected={showsLens.value && tab === frontTab.value}
          onSelect={() => show(tab.name)}
        >
          {tab.label}
        </Tab>
      ))}
    </>
  );
}
