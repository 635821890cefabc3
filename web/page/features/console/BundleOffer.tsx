import { strings } from "../../core/base/strings.ts";
import { run } from "../../core/state/playback.ts";
import { configure } from "../../core/state/workspace.ts";
import { Button } from "../../core/ui/Button.tsx";

/** Stands under an error that was raised inside the project's own copy of the framework. */
export function BundleOffer() {
  function chooseOurs() {
    configure({ framework: "moonlens" });
    run();
  }

  return (
    <p class="console-offer">
      {strings.console.inBundle}
      <Button label={strings.console.useOurs} onClick={chooseOurs} />
    </p>
  );
}
