import { effect } from "@preact/signals";
import "../core/ui/tokens.css";
import "../core/ui/base.css";
import { followLinks } from "../core/state/addressBar.ts";
import { restoreTheme } from "../core/state/layout.ts";
import { startPlayback } from "../core/state/playback/start.ts";
import { isFirstRunOut } from "../core/state/wasmDownload.ts";
import { startAutosave } from "../core/storage/state.ts";
import { followAnswers } from "../features/lessons/following.ts";
import { migrateDraft } from "../features/lessons/migration.ts";
import { followLessons } from "../features/lessons/state.ts";
import { App } from "./App.tsx";
import { followHistory, resumeFromHistory } from "./history.ts";
import { launch } from "./site/launch.tsx";
import { joinTabs } from "./site/tabs.ts";

restoreTheme();
launch(async () => {
  await resumeFromHistory();
  await followLinks();
  startPlayback(startAutosave());
  followHistory();
  followLessons();
  followAnswers();
  await migrateDraft();
  return <App />;
});

// There is no service worker over plain HTTP, as when a classroom shares `serve`.
if ("serviceWorker" in navigator) {
  joinTabs();
  // Caching the whole site would slow the first program, so it waits until that plays or stops.
  const stopWaiting = effect(() => {
    if (!isFirstRunOut.value) return;
    stopWaiting();
    import("./site/offline.ts").then(({ cacheSite }) => cacheSite(), console.warn);
  });
}
