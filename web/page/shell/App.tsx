import { computed } from "@preact/signals";
import { hasWasm } from "../core/base/wasm.ts";
import { isNarrow, isPresenting } from "../core/state/layout.ts";
import { isAwaitingWasm } from "../core/state/playback/run.ts";
import { CodeField } from "../core/ui/codeField.ts";
import { OpenDialog } from "../core/ui/dialogs.tsx";
import { lazy } from "../core/ui/lazy.tsx";
import { NoticeBar } from "../core/ui/NoticeBar.tsx";
import { HopAnnouncer } from "../features/lookup/HopAnnouncer.tsx";
import { DropZone } from "../features/projects/DropZone.tsx";
import { StorageWarning } from "../features/projects/StorageWarning.tsx";
import { Transport } from "../features/transport/Transport.tsx";
import { Walkthrough } from "../features/walkthrough/Walkthrough.tsx";
import { Header } from "./Header.tsx";
import { PaneTabs } from "./PaneTabs.tsx";
import { Workbench } from "./Workbench.tsx";
import "./app.css";

const TextField = lazy(async () => (await import("../features/editor/TextField.tsx")).TextField);

const isLoading = computed(() => isAwaitingWasm.value || !hasWasm.value);

export function App() {
  return (
    <div class="app" data-loading={isLoading} data-presenting={isPresenting.value || undefined}>
      <Header />
      <StorageWarning />
      {isNarrow.value && <PaneTabs />}
      <Workbench />
      <Walkthrough />
      <Transport offersRun />
      <HopAnnouncer />
      <CodeField.Provider value={TextField}>
        <OpenDialog />
      </CodeField.Provider>
      <NoticeBar />
      <DropZone />
    </div>
  );
}
