import { useRef, useState } from "preact/hooks";
import type { Dialect, Language } from "../../../generated/moonlens.js";
import { strings } from "../../core/base/strings.ts";
import { matcherOf } from "../../core/base/words.ts";
import { notifyOfError } from "../../core/state/notices.ts";
import { Button } from "../../core/ui/Button.tsx";
import { Panel } from "../../core/ui/Panel.tsx";
import { SearchField } from "../../core/ui/SearchField.tsx";
import { type Example, examples, projectOf } from "./catalogue.ts";
import { Prose } from "./Prose.tsx";
import { openExample } from "./state.ts";
import { text } from "./strings.ts";
import "./gallery.css";

const DIALECTS: Dialect[] = ["plain", "cocos3", "quick3", "quick2"];

type InEachLanguage = Record<Language, string>;
const TITLES = import.meta.glob<InEachLanguage>("/examples/*/about.json", {
  eager: true,
  import: "title",
});
const SUMMARIES = import.meta.glob<InEachLanguage>("/examples/*/about.json", {
  eager: true,
  import: "summary",
});

export function Gallery({ onClose }: { onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [dialect, setDialect] = useState<Dialect | undefined>(undefined);
  const [query, setQuery] = useState("");
  const matches = matcherOf(query);
  const shown = examples.filter(
    (example) => (!dialect || example.dialect === dialect) && matches(wordsOf(example)),
  );

  function choose(example: Example) {
    dialog.current?.close();
    projectOf(example).then((files) => openExample(example, files), notifyOfError);
  }

  return (
    <Panel title={text.examples} class="gallery" dialog={dialog} onClose={onClose}>
      <div class="gallery-filter">
        <fieldset aria-label={text.byDialect}>
          {[undefined, ...DIALECTS].map((choice) => (
            <Button
              key={choice}
              label={choice ? strings.dialects[choice] : text.all}
              look="quiet"
              aria-pressed={choice === dialect}
              onClick={() => setDialect(choice)}
            />
          ))}
        </fieldset>
        <SearchField label={text.filter} value={query} onInput={setQuery} />
      </div>
      <p role="status" class={shown.length > 0 ? "unseen" : "panel-empty"}>
        {text.count(shown.length)}
      </p>
      <ul class="panel-body">
        {shown.map((example) => (
          <Card key={example.id} example={example} onChoose={() => choose(example)} />
        ))}
      </ul>
    </Panel>
  );
}

function Card({ example, onChoose }: { example: Example; onChoose: () => void }) {
  return (
    <li class="example-card">
      <img src={example.thumbnail} alt="" width={480} height={320} loading="lazy" />
      <h3>
        <button type="button" onClick={onChoose}>
          {example.title}
        </button>
      </h3>
      <p>
        <Prose text={example.summary} />
      </p>
      <p class="aside">{strings.dialects[example.dialect]}</p>
    </li>
  );
}

/** Both languages, since a reader of Chinese may well look for an English term. */
function wordsOf({ id, folder }: Example): string {
  const texts = [TITLES, SUMMARIES].flatMap((all) =>
    Object.values(all[`${folder}about.json`] ?? {}),
  );
  return [id, ...texts].join(" ");
}
