import { render } from "preact";
import "./ui/tokens.css";
import "./ui/base.css";
import { followLessons } from "./lessons/state.ts";
import { App } from "./shell/App.tsx";
import { language } from "./state/language.ts";
import { restoreTheme } from "./state/layout.ts";
import { followLinks } from "./state/links.ts";
import { causeOf, notify } from "./state/notices.ts";
import { startPlayback } from "./state/playback.ts";
import { loadWasm } from "./state/wasm.ts";
import { strings } from "./strings.ts";

document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";
restoreTheme();
try {
  await loadWasm();
  followLinks();
  startPlayback();
  followLessons();
} catch (error) {
  notify({ tone: "problem", text: strings.cannotStart(causeOf(error)) });
}
document.querySelector("#loading")?.remove();
render(<App />, document.body);
