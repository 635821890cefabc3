import { LayoutGrid } from "lucide-preact";
import { useState } from "preact/hooks";
import { notifyOfError } from "../state/notices.ts";
import { Button } from "../ui/Button.tsx";
import { text } from "./strings.ts";

type Loaded = typeof import("./Gallery.tsx");

/** The examples' sources come with the gallery, so it is fetched only when it is asked for. */
export function ExamplesButton() {
  const [loaded, setLoaded] = useState<Loaded | null>(null);
  const open = () => import("./Gallery.tsx").then(setLoaded, notifyOfError);
  return (
    <>
      <Button label={text.examples} icon={LayoutGrid} look="quiet" onClick={open} />
      {loaded && <loaded.Gallery onClose={() => setLoaded(null)} />}
    </>
  );
}
