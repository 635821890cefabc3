import { wasmProgress } from "../../core/base/wasm.ts";
import { downloadFailure } from "../../core/state/wasmDownload.ts";
import { text } from "./strings.ts";
import "./download.css";

/** Stands in the canvas's place until the wasm has come. */
export function Download() {
  if (downloadFailure.value) return <p class="stage-download">{text.notDownloaded}</p>;
  return (
    <div class="stage-download">
      <p aria-hidden>{text.downloading}</p>
      <progress aria-label={text.downloading} value={wasmProgress} />
      <p class="aside">{text.meanwhile}</p>
    </div>
  );
}
