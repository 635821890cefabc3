import { Download } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { download } from "../../core/base/download.ts";
import { strings } from "../../core/base/strings.ts";
import { notifyOfError } from "../../core/state/notices.ts";
import { query } from "../../core/state/playback/requests.ts";
import { canvas, runsStarted, view } from "../../core/state/playback/run.ts";
import { fileOf, paintStage, stageSize } from "../../core/state/stagePictures.ts";
import { Button } from "../../core/ui/Button.tsx";
import { Panel } from "../../core/ui/Panel.tsx";
import { ClipMaker } from "./ClipMaker.tsx";
import { text } from "./strings.ts";
import "./pictures.css";

const MAX_PREVIEW_SIDE = 960;

export function PictureDialog({ onClose }: { onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  /** A frame of the run, or the clip that was made. Without either, the present. */
  const [shown, show] = useState<number | Blob>();
  const [run] = useState(runsStarted.value);
  const isSameRun = run === runsStarted.value && canvas.value !== null && view.value !== null;
  const size = stageSize();

  useEffect(() => {
    if (!isSameRun) dialog.current?.close();
  }, [isSameRun]);
  useEffect(() => () => void query("endPictures"), []);

  async function savePicture() {
    show(undefined);
    download(await fileOf(await paintStage(size)), "stage.png");
  }

  return (
    <Panel title={text.title} class="picture-dialog" dialog={dialog} onClose={onClose}>
      {isSameRun && (
        <div class="picture-body">
          <figure>{shown instanceof Blob ? <Clip file={shown} /> : <Still frame={shown} />}</figure>
          <div class="picture-choices">
            <section>
              <h3>{text.picture}</h3>
              <p class="aside">{text.pictureHelp(`${size.width} × ${size.height}`)}</p>
              <Button
                label={text.savePng}
                icon={Download}
                onClick={() => savePicture().catch(notifyOfError)}
              />
            </section>
            <section>
              <h3>{text.clip}</h3>
              <ClipMaker onShow={show} />
            </section>
          </div>
        </div>
      )}
    </Panel>
  );
}

function Still({ frame }: { frame: number | undefined }) {
  const surface = useRef<HTMLCanvasElement>(null);
  const size = stageSize(MAX_PREVIEW_SIDE);
  useEffect(() => {
    const painting = new AbortController();
    paintStage(size, frame, painting.signal).then(
      (picture) => surface.current?.getContext("bitmaprenderer")?.transferFromImageBitmap(picture),
      // Another frame has been chosen since.
      () => {},
    );
    return () => painting.abort();
  }, [frame]);
  return (
    <>
      <canvas ref={surface} {...size} role="img" aria-label={text.preview} />
      <figcaption class="aside">{strings.frame(frame ?? view.value?.frame ?? 0)}</figcaption>
    </>
  );
}

function Clip({ file }: { file: Blob }) {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(file);
    setAddress(made);
    return () => URL.revokeObjectURL(made);
  }, [file]);
  return (
    <>
      <img src={address} alt={text.made} />
      <figcaption class="aside">{text.made}</figcaption>
    </>
  );
}
