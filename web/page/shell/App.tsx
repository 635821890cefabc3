import { DropZone } from "../files/DropZone.tsx";
import { StorageWarning } from "../keeping/StorageWarning.tsx";
import { HopAnnouncer } from "../lookup/HopAnnouncer.tsx";
import { isNarrow, isPresenting } from "../state/layout.ts";
import { OpenDialog } from "../ui/dialogs.tsx";
import { Desk } from "./Desk.tsx";
import { Header } from "./Header.tsx";
import { NoticeBar } from "./NoticeBar.tsx";
import { PaneTabs } from "./PaneTabs.tsx";
import { Transport } from "./Transport.tsx";
import "./app.css";

export function App() {
  return (
    <div class="app" data-presenting={isPresenting.value || undefined}>
      <Header />
      <StorageWarning />
      {isNarrow.value && <PaneTabs />}
      <Desk />
      <Transport />
      <HopAnnouncer />
      <OpenDialog />
      <NoticeBar />
      <DropZone />
    </div>
  );
}
