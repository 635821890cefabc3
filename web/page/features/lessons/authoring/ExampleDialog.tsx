import { Plus } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { addChecks, type Example, type Expectation } from "../../../../generated/moonlens.js";
import { language } from "../../../core/base/language.ts";
import { strings } from "../../../core/base/strings.ts";
import { holdStill } from "../../../core/state/modes.ts";
import { notify } from "../../../core/state/notices.ts";
import { query } from "../../../core/state/playback/requests.ts";
import { project } from "../../../core/state/workspace.ts";
import type { Autosaver } from "../../../core/storage/autosaver.ts";
import { Button } from "../../../core/ui/Button.tsx";
import { Panel } from "../../../core/ui/Panel.tsx";
import { work } from "../checker.ts";
import type { Lesson } from "../state.ts";
import { useAttempt } from "../useAttempt.ts";
import { TEMPLATE } from "./draft.ts";
import { changeChecks, draftOf } from "./solving.ts";
import { text } from "./strings.ts";

const words = text.example;

const NO_CHECKS = "return {\n}\n";

type Props = { lesson: Lesson; owner: Autosaver; onClose: () => void };

/** Offers what held at the end of the run on the stage, and makes a check of what is picked. */
export function ExampleDialog({ lesson, owner, onClose }: Props) {
  const panel = useRef<HTMLDialogElement>(null);
  const expression = useRef<HTMLInputElement>(null);
  const [play] = useState(playSoFar);
  const [example, setExample] = useState<Example>();
  const [expressions, setExpressions] = useState<string[]>([]);
  const [picked, setPicked] = useState<number[]>([]);
  const [title, setTitle] = useState("");
  const [fault, attempt] = useAttempt();

  async function observe(asked: string[]): Promise<Example> {
    const solution = { ...project.value, dialect: lesson.starter.dialect };
    const seen = await work("observeExample", solution, await play, asked, language);
    setExample(seen);
    setExpressions(asked);
    return seen;
  }
  useEffect(() => void attempt(() => observe([])), []);

  async function ask() {
    const field = expression.current;
    if (!field?.value.trim()) return;
    const { facts } = await observe([...expressions, field.value]);
    setPicked((others) => [...others, facts.length - 1]);
    field.value = "";
  }

  function add() {
    const facts = example?.facts.filter((_, at) => picked.includes(at)) ?? [];
    if (!example || !facts[0]) return;
    const { checks } = draftOf(owner);
    // The template's check is only a sample.
    const source = checks === TEMPLATE.checks || !checks.trim() ? NO_CHECKS : checks;
    const name = title.trim() || sentenceOf(facts[0]);
    changeChecks(lesson, owner, addChecks(source, name, example.acts, facts, language));
    notify({ tone: "done", text: words.added(name) });
    panel.current?.close();
  }

  const toggle = (at: number) =>
    setPicked(picked.includes(at) ? picked.filter((it) => it !== at) : [...picked, at]);
  const first = example?.facts.find((_, at) => picked.includes(at));

  return (
    <Panel title={words.title} class="example-dialog" dialog={panel} onClose={onClose}>
      <div class="panel-body example">
        <p role="status">{example ? words.acts(example.acts) : !fault && words.replaying}</p>
        {example?.hasTyping && <p class="aside">{words.noTyping}</p>}
        {example && (
          <>
            <fieldset class="field">
              <legend>{example.facts.length > 0 ? words.facts : words.noFacts}</legend>
              {example.facts.map((fact, at) => (
                <label key={at} class="example-fact">
                  <input
                    type="checkbox"
                    checked={picked.includes(at)}
                    onChange={() => toggle(at)}
                  />
                  <span>
                    {sentenceOf(fact)}
                    {fact.kind === "prints" && <pre>{fact.lines.join("\n")}</pre>}
                  </span>
                </label>
              ))}
            </fieldset>
            <form
              class="example-ask"
              onSubmit={(event) => {
                event.preventDefault();
                attempt(ask);
              }}
            >
              <label>
                {words.expression}
                <input ref={expression} placeholder="Hero.new(3):heal(4)" spellcheck={false} />
              </label>
              <Button label={words.ask} type="submit" />
            </form>
            <label>
              {words.name}
              <input
                value={title}
                placeholder={first && sentenceOf(first)}
                onInput={(event) => setTitle(event.currentTarget.value)}
              />
            </label>
          </>
        )}
      </div>
      {fault && <p role="alert">{fault}</p>}
      <footer>
        <span class="spacer" />
        <Button label={strings.cancel} onClick={() => panel.current?.close()} />
        <Button
          label={words.add}
          icon={Plus}
          look="primary"
          disabled={!first}
          onClick={() => attempt(add)}
        />
      </footer>
    </Panel>
  );
}

function playSoFar(): Promise<string> {
  holdStill();
  return query("playSoFar");
}

function sentenceOf(fact: Expectation): string {
  switch (fact.kind) {
    case "prints":
      return words.prints(fact.lines.length);
    case "shows":
    case "hides":
      return words[fact.kind](fact.text);
    case "gives":
      return words.gives(fact.expression.replace(/^\((.*)\)$/s, "$1"), fact.value);
    case "lookup":
      return words.lookup(fact.key, fact.place);
  }
}
