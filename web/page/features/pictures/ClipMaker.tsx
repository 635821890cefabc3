import { Clapperboard, Square } from "lucide-preact";
import { useEffect, useId, useState } from "preact/hooks";
import { download } from "../../core/base/download.ts";
import { formatSize } from "../../core/base/formatting.ts";
import { causeOf } from "../../core/state/notices.ts";
import { view } from "../../core/state/playback/run.ts";
import { stageSize } from "../../core/state/stagePictures.ts";
import { Button } from "../../core/ui/Button.tsx";
import { FRAMES_PER_SECOND, MAX_SECONDS, makeClip, type Stretch } from "./clip.ts";
import { text } from "./strings.ts";

const FILE_NAME = "clip.gif";
/** The choices for a clip's longer side, in pixels. */
const SIDES = [480, 720, 960];
const USUAL_SIDE = 720;
const USUAL_FRAMES = 5 * FRAMES_PER_SECOND;
const MAX_FRAMES = MAX_SECONDS * FRAMES_PER_SECOND;
/** The main file draws nothing. */
const FIRST_FRAME = 1;

/** `onShow` is given the frame that the user has chosen, or the clip once it is made. */
export function ClipMaker({ onShow }: { onShow: (shown: number | Blob) => void }) {
  const { frame = 0, lastFrame = 0 } = view.value ?? {};
  const [chosen, setStretch] = useState<Stretch>();
  const [side, setSide] = useState(USUAL_SIDE);
  const [job, setJob] = useState<AbortController>();
  const [progress, setProgress] = useState(0);
  const [outcome, setOutcome] = useState("");
  useEffect(() => () => job?.abort(), [job]);

  if (lastFrame <= FIRST_FRAME) return <p class="aside">{text.tooShort}</p>;
  const stretch = chosen ?? leadingUpTo(frame, lastFrame);
  const { from, to } = stretch;

  /** The other end gives way, so the stretch is always one that can be made. */
  function choose(end: keyof Stretch, wanted: number) {
    const at =
      end === "from"
        ? clamp(wanted, FIRST_FRAME, lastFrame - 1)
        : clamp(wanted, FIRST_FRAME + 1, lastFrame);
    setStretch(
      end === "from"
        ? { from: at, to: clamp(to, at + 1, at + MAX_FRAMES) }
        : { from: clamp(from, at - MAX_FRAMES, at - 1), to: at },
    );
    setOutcome("");
    onShow(at);
  }

  async function save() {
    const own = new AbortController();
    setJob(own);
    setProgress(0);
    setOutcome("");
    try {
      const file = await makeClip(stretch, stageSize(side), own.signal, setProgress);
      download(file, FILE_NAME);
      onShow(file);
      setOutcome(text.saved(FILE_NAME, formatSize([file.size])));
    } catch (error) {
      setOutcome(own.signal.aborted ? text.stopped : causeOf(error));
    }
    setJob(undefined);
  }

  return (
    <>
      <fieldset disabled={job !== undefined}>
        <FrameField
          label={text.from}
          frame={from}
          last={lastFrame}
          onChoose={(at) => choose("from", at)}
        />
        <FrameField
          label={text.to}
          frame={to}
          last={lastFrame}
          onChoose={(at) => choose("to", at)}
        />
        <SizeChoice side={side} onChoose={setSide} />
      </fieldset>
      <p class="aside">{text.length(((to - from) / FRAMES_PER_SECOND).toFixed(1), MAX_SECONDS)}</p>
      <div class="picture-progress">
        <Button
          label={job ? text.stop : text.saveGif}
          icon={job ? Square : Clapperboard}
          onClick={job ? () => job.abort() : save}
        />
        {job && <progress value={progress} aria-label={text.making} />}
      </div>
      <p class="aside picture-outcome" role="status">
        {job ? `${text.making}…` : outcome}
      </p>
    </>
  );
}

/** The last few seconds, or the first few if the run is paused near its start. */
function leadingUpTo(frame: number, lastFrame: number): Stretch {
  const to =
    frame < FRAMES_PER_SECOND / 2 ? Math.min(lastFrame, FIRST_FRAME + USUAL_FRAMES) : frame;
  return { from: Math.max(FIRST_FRAME, to - USUAL_FRAMES), to };
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

type FieldProps = { label: string; frame: number; last: number; onChoose: (frame: number) => void };

function FrameField({ label, frame, last, onChoose }: FieldProps) {
  const id = useId();
  const range = { min: FIRST_FRAME, max: last, value: frame };
  const read = ({ currentTarget: field }: { currentTarget: HTMLInputElement }) =>
    onChoose(Math.round(field.valueAsNumber || FIRST_FRAME));
  return (
    <div class="picture-field">
      <label for={id}>{label}</label>
      <input type="number" aria-label={text.asNumber(label)} {...range} onChange={read} />
      <input type="range" id={id} {...range} onInput={read} />
    </div>
  );
}

function SizeChoice({ side, onChoose }: { side: number; onChoose: (side: number) => void }) {
  const labelOf = (most: number) => Object.values(stageSize(most)).join(" × ");
  // A small stage is never enlarged, so several choices may come to one size.
  const choices = new Map(SIDES.map((most) => [labelOf(most), most]));
  return (
    <label class="picture-field">
      {text.size}
      <select
        value={choices.get(labelOf(side))}
        onChange={(event) => onChoose(Number(event.currentTarget.value))}
      >
        {[...choices].map(([label, most]) => (
          <option key={most} value={most}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}
