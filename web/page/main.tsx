import "./ui/tokens.css";
import "./ui/base.css";
import { followLessons } from "./lessons/state.ts";
import { App } from "./shell/App.tsx";
import { launch } from "./site/launch.tsx";
import { restoreTheme } from "./state/layout.ts";
import { followLinks } from "./state/links.ts";
import { startPlayback } from "./state/playback.ts";

restoreTheme();
launch(() => {
  followLinks();
  startPlayback();
  followLessons();
  return <App />;
});
