import { useEffect, useState } from "preact/hooks";
import type { FunctionName } from "../../../generated/moonlens.js";
import { delay } from "../../core/base/delay.ts";
import { translated } from "../../core/base/language.ts";
import { query } from "../../core/state/playback/requests.ts";
import { LineLink } from "../../core/ui/PlaceLink.tsx";
import { text } from "./strings.ts";

const LOOK_EVERY_MS = 60;
/** The first looks may all fall in a helper that the loop calls. */
const LOOKS_BEFORE_NAMING = 4;

/** The function that a frame which will not end is in. */
export function StalledFunction() {
  const [stalled, setStalled] = useState<FunctionName | null>(null);

  useEffect(() => {
    let isShown = true;
    (async () => {
      for (let looks = 1; isShown; looks++) {
        const found = await query("stalledIn");
        if (looks >= LOOKS_BEFORE_NAMING) setStalled(found);
        await delay(LOOK_EVERY_MS);
      }
    })();
    return () => {
      isShown = false;
    };
  }, []);

  if (!stalled) return null;
  return (
    <>
      {` ${text.stalledIn} `}
      <code>{translated(stalled.name)}</code> {stalled.place && <LineLink place={stalled.place} />}
    </>
  );
}
