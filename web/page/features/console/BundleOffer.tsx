import { run } from "../../core/state/playback/scheduling.ts";
import { configure } from "../../core/state/workspace.ts";
import { Button } from "../../core/ui/Button.tsx";
import { text } from "./strings.ts";

/** Stands under an error that was raised inside the project's own copy of the framework. */
export function BundleOffer() {
  function chooseOurs() {
    configure({ framework: "moonlens" });
    run();
  }

  return (
    <p class="console-offer">
      {text.inBundle}
      <Button label={text.useOurs} onClick={chooseOurs} />
    </p>
  );
}
