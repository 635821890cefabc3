import { type ComponentChild, render } from "preact";
import { language } from "../../core/base/language.ts";
import { causeOf } from "../../core/state/notices.ts";
import { guardRepeats } from "../../core/ui/repeats.ts";
import { unmetNeeds } from "./needs.ts";
import { text } from "./strings.ts";
import "./launch.css";

/** Shows what `start` gives, or else why the page cannot start. */
export async function launch(start: () => ComponentChild | Promise<ComponentChild>): Promise<void> {
  document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";
  const screen = await checkBrowser()
    .then(start)
    .catch((error) => <Failure cause={causeOf(error)} />);
  guardRepeats();
  document.body.replaceChildren();
  render(screen, document.body);
}

async function checkBrowser(): Promise<void> {
  const unmet = unmetNeeds();
  if (unmet.length > 0) throw new Error(text.lacks(unmet));
}

function Failure({ cause }: { cause: string }) {
  return (
    <main class="failure">
      <h1>{text.cannotStart}</h1>
      <p role="alert">{cause}</p>
    </main>
  );
}
