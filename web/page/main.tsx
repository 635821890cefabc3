import "./ui/tokens.css";
import "./ui/base.css";
import { followPlace, resumePlace } from "./keeping/place.ts";
import { startKeeping } from "./keeping/state.ts";
import { followLessons } from "./lessons/state.ts";
import { App } from "./shell/App.tsx";
import { launch } from "./site/launch.tsx";
import { restoreTheme } from "./state/layout.ts";
import { followLinks } from "./state/links.ts";
import { startPlayback } from "./state/playback.ts";

restoreTheme();
launch(async () => {
  await resumePlace();
  followLinks();
  startPlayback(startKeeping());
  followPlace();
  followLessons();
  return <App />;
});
