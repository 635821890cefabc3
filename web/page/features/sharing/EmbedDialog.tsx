import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { EmbedPane } from "../../core/base/embedding.ts";
import { strings } from "../../core/base/strings.ts";
import { type Opening, worksOnlyHere } from "../../core/state/link.ts";
import { causeOf } from "../../core/state/notices.ts";
import { query } from "../../core/state/playback/requests.ts";
import { Panel } from "../../core/ui/Panel.tsx";
import { CopyField } from "./CopyField.tsx";
import { EmbedPreview } from "./EmbedPreview.tsx";
import {
  type EmbedChoices,
  embedAddress,
  embedHtml,
  firstChoices,
  HEIGHTS,
  makePoster,
  possiblePanes,
} from "./embedCode.ts";
import { text } from "./embedStrings.ts";
import "./embed-dialog.css";

type Props = { opening: Opening; onClose: () => void };

export function EmbedDialog({ opening, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [choices, setChoices] = useState(() => firstChoices(opening));
  const [painted, setPainted] = useState<{ poster: Uint8Array | undefined }>();
  const choose = (change: Partial<EmbedChoices>) => setChoices({ ...choices, ...change });

  useEffect(() => {
    const painting = new AbortController();
    makePoster(painting.signal)
      .catch(() => undefined)
      .then((poster) => setPainted({ poster }))
      .finally(() => query("endPictures"));
    return () => painting.abort();
  }, []);

  const canHavePoster = painted?.poster !== undefined && choices.panes.includes("stage");
  const poster = canHavePoster && choices.hasPoster ? painted?.poster : undefined;
  const made = useMemo(() => {
    try {
      return { address: painted && embedAddress({ ...opening, poster }, choices) };
    } catch (error) {
      return { refusal: causeOf(error) };
    }
  }, [choices, painted]);
  const html = made.address && embedHtml(made.address, choices.height);

  return (
    <Panel title={text.title} class="embed-dialog" dialog={dialog} onClose={onClose}>
      <div class="embed-body">
        <div class="embed-choices">
          <PaneChoices panes={choices.panes} onChoose={(panes) => choose({ panes })} />
          <Choice
            label={text.height}
            value={`${choices.height}`}
            options={Object.fromEntries(HEIGHTS.map((height) => [height, `${height} px`]))}
            onChoose={(height) => choose({ height: Number(height) })}
          />
          <Choice
            label={text.theme}
            value={choices.theme}
            options={{ "": text.readers, ...text.themes }}
            onChoose={(theme) => choose({ theme })}
          />
          <Choice
            label={text.language}
            value={choices.lang}
            options={{ "": text.readers, en: "English", zh: "中文" }}
            onChoose={(lang) => choose({ lang })}
          />
          {canHavePoster && (
            <Tick
              label={text.poster}
              isOn={choices.hasPoster}
              onChange={(hasPoster) => choose({ hasPoster })}
            />
          )}
          <span class="spacer" />
          {made.refusal && <p role="alert">{made.refusal}</p>}
          {html && (
            <CopyField key={html} label={text.html} action={text.copy} value={html}>
              {text.help(html.length)}{" "}
              {worksOnlyHere(new URL(location.href)) && strings.link.onlyHere}
            </CopyField>
          )}
        </div>
        <EmbedPreview address={made.address} height={choices.height} />
      </div>
    </Panel>
  );
}

function PaneChoices({
  panes,
  onChoose,
}: {
  panes: EmbedPane[];
  onChoose: (panes: EmbedPane[]) => void;
}) {
  const toggled = (pane: EmbedPane) =>
    possiblePanes().filter((other) => panes.includes(other) !== (other === pane));
  return (
    <fieldset class="embed-panes">
      <legend>{strings.panes.label}</legend>
      {possiblePanes().map((pane) => (
        <Tick
          key={pane}
          label={text.panes[pane]}
          isOn={panes.includes(pane)}
          // A run must have somewhere to show.
          disabled={toggled(pane).every((other) => other === "code")}
          onChange={() => onChoose(toggled(pane))}
        />
      ))}
    </fieldset>
  );
}

type TickProps = {
  label: string;
  isOn: boolean;
  disabled?: boolean;
  onChange: (isOn: boolean) => void;
};

function Tick({ label, isOn, disabled, onChange }: TickProps) {
  return (
    <label class="share-choice">
      <input
        type="checkbox"
        checked={isOn}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

type ChoiceProps = {
  label: string;
  value: string;
  options: Record<string, string>;
  onChoose: (value: string) => void;
};

function Choice({ label, value, options, onChoose }: ChoiceProps) {
  return (
    <label class="embed-choice">
      {label}
      <select value={value} onChange={(event) => onChoose(event.currentTarget.value)}>
        {Object.entries(options).map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
