import type { JSX } from "preact";
import { ConsolePane } from "../console/ConsolePane.tsx";
import { CodePane } from "../files/CodePane.tsx";
import { LensPane } from "../lens/LensPane.tsx";
import { OpenLesson } from "../lessons/Lessons.tsx";
import { StagePane } from "../stage/StagePane.tsx";
import { isNarrow, isSideways, PANES, type Pane } from "../state/layout.ts";
import { isPortrait } from "../state/playback.ts";
import { arrange, deskPlan, insetOf, phonePlan } from "./arrangement.ts";
import { Divider } from "./Divider.tsx";
import { front, shownPanes } from "./panes.ts";
import "./desk.css";

/** Made once, so that dragging a divider renders none of them again. */
const CONTENTS: Record<Pane, JSX.Element> = {
  lesson: <OpenLesson />,
  code: <CodePane />,
  console: <ConsolePane />,
  stage: <StagePane />,
  lens: <LensPane />,
};

/** The panes, and the dividers between them. */
export function Desk() {
  const plan = isNarrow.value
    ? phonePlan(front.value, isPortrait.value, isSideways.value)
    : deskPlan(isPortrait.value);
  const { places, divisions } = arrange(plan, shownPanes.value);
  const boxes = new Map(places);

  return (
    <main class="desk" data-front={isNarrow.value ? front.value : undefined}>
      {PANES.map((pane) => {
        const box = boxes.get(pane);
        return (
          <div key={pane} class="place" hidden={!box} style={{ "--inset": box && insetOf(box) }}>
            {CONTENTS[pane]}
          </div>
        );
      })}
      {divisions.map((division) => (
        <Divider key={division.split.name} {...division} />
      ))}
    </main>
  );
}
