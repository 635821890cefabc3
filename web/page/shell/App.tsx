import { useComputed } from "@preact/signals";
import { ConsolePane } from "../console/ConsolePane.tsx";
import { CodePane } from "../files/CodePane.tsx";
import { DropZone } from "../files/DropZone.tsx";
import { LensPane } from "../lens/LensPane.tsx";
import { OpenLesson } from "../lessons/Lessons.tsx";
import { StagePane } from "../stage/StagePane.tsx";
import { frontPane } from "../state/layout.ts";
import { isPortrait } from "../state/playback.ts";
import { project } from "../state/workspace.ts";
import { Header } from "./Header.tsx";
import { NoticeBar } from "./NoticeBar.tsx";
import { PaneTabs } from "./PaneTabs.tsx";
import { Transport } from "./Transport.tsx";
import "./app.css";

export function App() {
  const stage = useComputed(() => {
    if (project.value.dialect === "plain") return "none";
    return isPortrait.value ? "portrait" : "landscape";
  }).value;
  const front = stage === "none" && frontPane.value === "stage" ? "code" : frontPane.value;

  return (
    <div class="app">
      <Header />
      <PaneTabs front={front} hasStage={stage !== "none"} />
      <main class="desk">
        <OpenLesson />
        <div class="panes" data-stage={stage} data-front={front}>
          <CodePane />
          <ConsolePane />
          <StagePane />
          <LensPane />
        </div>
      </main>
      <Transport />
      <NoticeBar />
      <DropZone />
    </div>
  );
}
