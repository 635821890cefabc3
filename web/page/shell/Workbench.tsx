import type { JSX } from "preact";
import { isNarrow, isSideways, PANES, type Pane } from "../core/state/layout.ts";
import { isPortrait } from "../core/state/playback/run.ts";
import { ConsolePane } from "../features/console/ConsolePane.tsx";
import { FurtherReading } from "../features/console/HintLine.tsx";
import { LessonOffer, OpenLesson } from "../features/lessons/Lessons.tsx";
import { CursorOutlines } from "../features/nodes/CursorOutlines.tsx";
import { PictureButton } from "../features/pictures/PictureButton.tsx";
import { StagePane } from "../features/stage/StagePane.tsx";
import { arrange, desktopPlan, insetOf, phonePlan } from "./arrangement.ts";
import { CodePane } from "./CodePane.tsx";
import { Divider } from "./Divider.tsx";
import { LensOverlay, LensPane } from "./LensPane.tsx";
import { front, shownPanes } from "./panes.ts";
import "./workbench.css";

/** Made once, so that dragging a divider renders none of them again. */
const CONTENTS: Record<Pane, JSX.Element> = {
  lesson: <OpenLesson />,
  code: <CodePane />,
  console: (
    <FurtherReading.Provider value={LessonOffer}>
      <ConsolePane />
    </FurtherReading.Provider>
  ),
  stage: (
    <StagePane actions={<PictureButton />}>
      <CursorOutlines />
      <LensOverlay />
    </StagePane>
  ),
  lens: <LensPane />,
};

/** The panes, and the dividers between them. */
export function Workbench() {
  const plan = isNarrow.value
    ? phonePlan(front.value, isPortrait.value, isSideways.value)
    : desktopPlan(isPortrait.value);
  const { places, divisions } = arrange(plan, shownPanes.value);
  const boxes = new Map(places);

  return (
    <main class="workbench" data-front={isNarrow.value ? front.value : undefined}>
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
