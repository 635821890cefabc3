import { RotateCcw } from "lucide-preact";
import { isStageBare } from "../../core/state/playback/run.ts";
import { run } from "../../core/state/playback/scheduling.ts";
import { activeFile, activePath, isScript, openTab, project } from "../../core/state/workspace.ts";
import { IconButton } from "../../core/ui/Button.tsx";
import { NoticeBar } from "../../core/ui/NoticeBar.tsx";
import { ConsolePane } from "../../features/console/ConsolePane.tsx";
import { FileView } from "../../features/editor/FileView.tsx";
import { HopAnnouncer } from "../../features/lookup/HopAnnouncer.tsx";
import { StageOverlay } from "../../features/nodes/tab.ts";
import { StagePane } from "../../features/stage/StagePane.tsx";
import { Transport } from "../../features/transport/Transport.tsx";
import { Walkthrough } from "../../features/walkthrough/Walkthrough.tsx";
import { EmbedLens, Turns } from "./EmbedLens.tsx";
import { OpenInMoonlens } from "./OpenInMoonlens.tsx";
import { Poster } from "./Poster.tsx";
import {
  frontTab,
  has,
  hasOutput,
  isLensFolded,
  showsLens,
  showsOutput,
  takesTurns,
} from "./panes.ts";
import { phase, prepare, startFirst } from "./start.ts";
import { text } from "./strings.ts";
import "./embed.css";

/** `poster` is the address of a picture of the stage. */
export function Embed({ poster }: { poster: string | undefined }) {
  const hasStarted = phase.value === "started";
  return (
    <div class="embed">
      <header>
        {has("code") ? <FileChoice /> : <h1 class="unseen">{activePath.value}</h1>}
        {hasStarted && <IconButton label={text.runAgain} icon={RotateCcw} onClick={run} />}
        <span class="spacer" />
        <OpenInMoonlens />
      </header>
      <main data-lens={hasStarted && showsLens.value && !isLensFolded.value}>
        <div class="embed-upper" hidden={hasStarted && !has("code") && !hasOutput.value}>
          {has("code") && <Code />}
          {hasStarted && takesTurns.value && <Turns />}
          {hasStarted ? <Output /> : <Poster picture={has("stage") ? poster : undefined} />}
        </div>
        {hasStarted && showsLens.value && <EmbedLens />}
      </main>
      <div onClickCapture={startFirst}>
        <Walkthrough />
        <Transport />
      </div>
      <HopAnnouncer />
      <NoticeBar />
    </div>
  );
}

function Code() {
  // The editor's commands may need the wasm. If it does not come, Run says so.
  const fetchAhead = () => prepare().catch(() => {});
  return (
    <div class="pane code-pane" onFocusIn={fetchAhead}>
      {activeFile.value && <FileView file={activeFile.value} />}
    </div>
  );
}

function Output() {
  return (
    <div class="embed-output" data-bare={isStageBare} hidden={!showsOutput.value}>
      {has("stage") && <StagePane>{frontTab.value?.outlinesNodes && <StageOverlay />}</StagePane>}
      {has("console") && <ConsolePane />}
    </div>
  );
}

function FileChoice() {
  const scripts = project.value.files.map((file) => file.path).filter(isScript);
  const paths = [...new Set([...scripts, activePath.value])];
  if (paths.length === 1) return <h1 class="clipped">{activePath.value}</h1>;
  return (
    <select
      class="button"
      aria-label={text.files}
      value={activePath.value}
      onChange={(event) => openTab(event.currentTarget.value)}
    >
      {paths.map((path) => (
        <option key={path}>{path}</option>
      ))}
    </select>
  );
}
