import { effect } from "@preact/signals";
import "./ui/tokens.css";
import "./ui/base.css";
import { startKeeping } from "./keeping/state.ts";
import { migrateDraft } from "./lessons/migration.ts";
import { followLessons } from "./lessons/state.ts";
import { App } from "./shell/App.tsx";
import { followPlace, resumePlace } from "./shell/place.ts";
import { launch } from "./site/launch.tsx";
import { joinTabs } from "./site/tabs.ts";
import { restoreTheme } from "./state/layout.ts";
import { followLinks } from "./state/links.ts";
import { checkedProject, startPlayback } from "./state/playback.ts";

restoreTheme();
launch(async () => {
  await resumePlace();
  followLinks();
  startPlayback(startKeeping());
  followPlace();
  followLessons();
  await migrateDraft();
  return <App />;
});

// There is no service worker over plain HTTP, as when a classroom shares `serve`.
if ("serviceWorker" in navigator) {
  joinTabs();
  // Caching the whole site would slow the first screen, so it waits for the first run.
  const stopWaiting = effect(() => {
    if (!checkedProject.value) return;
    stopWaiting();
    import("./site/offline.ts").then(({ cacheSite }) => cacheSite(), console.warn);
  });
}
