import { signal, useComputed } from "@preact/signals";
import { Play, RotateCcw } from "lucide-preact";
import { inquiry } from "../../core/state/origin.ts";
import { isStageBare, mode, run, startPlayback } from "../../core/state/playback.ts";
import { activeFile, activePath, isScript, openTab, project } from "../../core/state/workspace.ts";
import { Button, IconButton } from "../../core/ui/Button.tsx";
import { NoticeBar } from "../../core/ui/NoticeBar.tsx";
import { ConsolePane } from "../../features/console/ConsolePane.tsx";
import { FileView } from "../../features/editor/FileView.tsx";
import { HopAnnouncer } from "../../features/lookup/HopAnnouncer.tsx";
import { LookupPane } from "../../features/lookup/LookupPane.tsx";
import { FieldOffer } from "../../features/origins/FieldOffer.tsx";
import { OriginPanel } from "../../features/origins/OriginPanel.tsx";
import { StagePane } from "../../features/stage/StagePane.tsx";
import { Transport } from "../../features/transport/Transport.tsx";
import { StepNotice } from "../StepNotice.tsx";
import { OpenInMoonlens } from "./OpenInMoonlens.tsx";
import { text } from "./strings.ts";
import "../lens.css";
import "./embed.css";

/** A post may hold many embeds, so none has a worker until its reader asks. */
const hasStarted = signal(false);

function start(): void {
  if (hasStarted.value) return;
  hasStarted.value = true;
  startPlayback();
}

export function Embed() {
  const hasStage = useComputed(() => project.value.dialect !== "plain").value;
  const isStepping = useComputed(
    () => ["paused", "seeking"].includes(mode.value) || inquiry.value !== null,
  ).value;

  return (
    <div class="embed">
      <header>
        <FileChoice />
        {hasStarted.value && <IconButton label={text.runAgain} icon={RotateCcw} onClick={run} />}
        <span class="spacer" />
        <OpenInMoonlens />
      </header>
      <main data-stepping={isStepping}>
        <div class="pane code-pane">{activeFile.value && <FileView file={activeFile.value} />}</div>
        <div class="embed-output" data-bare={isStageBare}>
          {hasStarted.value ? <Output hasStage={hasStage} /> : <Poster />}
        </div>
        <div class="pane lens-panel" hidden={!isStepping}>
          <OriginPanel />
          <LookupPane />
          <FieldOffer />
          <StepNotice />
        </div>
      </main>
      <div onClickCapture={start}>
        <Transport />
      </div>
      <HopAnnouncer />
      <NoticeBar />
    </div>
  );
}

function Output({ hasStage }: { hasStage: boolean }) {
  return (
    <>
      {hasStage && <StagePane />}
      <ConsolePane />
    </>
  );
}

function Poster() {
  return (
    <div class="pane embed-poster">
      <Button label={text.run} icon={Play} look="primary" onClick={start} />
      <p class="aside">{text.invitation}</p>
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
