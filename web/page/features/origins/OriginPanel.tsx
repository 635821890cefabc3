import { X } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { translated } from "../../core/base/language.ts";
import { strings } from "../../core/base/strings.ts";
import { closeInquiry, type Inquiry, inquiry, stopInquiry } from "../../core/state/origin.ts";
import { Button, IconButton } from "../../core/ui/Button.tsx";
import { Chain } from "./Chain.tsx";
import { Reasons } from "./Reasons.tsx";
import { Sentence } from "./Sentence.tsx";
import { text } from "./strings.ts";
import "./origins.css";

/** The answer to "Why?". It stays while its links move the run, and so take the error away. */
export function OriginPanel() {
  return inquiry.value && <Answer key={inquiry.value.id} {...inquiry.value} />;
}

function Answer(answer: Inquiry) {
  const { isDone, isStopped, progress, asker } = answer;
  const heading = useRef<HTMLHeadingElement>(null);
  const isSearching = !isDone && !isStopped;
  const hasFindings = answer.kind === "diagnosis" || answer.steps.length > 0;

  useLayoutEffect(() => heading.current?.focus(), []);

  function stop() {
    heading.current?.focus();
    stopInquiry();
  }

  function close() {
    closeInquiry();
    asker.focus();
  }

  return (
    <section
      class="origin"
      aria-labelledby="origin-title"
      onKeyDown={(event) => event.key === "Escape" && close()}
    >
      <header>
        <h3 id="origin-title" ref={heading} tabIndex={-1}>
          {answer.kind === "origin" ? text.title : <Sentence prose={answer.title} />}
        </h3>
        <span role="status" class={isDone && hasFindings ? "unseen" : "aside"}>
          {isSearching ? text.searching : isDone ? outcomeOf(answer) : text.stopped}
        </span>
        {isSearching && <progress aria-label={text.searching} value={progress} />}
        {isSearching && <Button label={text.stop} look="quiet" onClick={stop} />}
        <IconButton label={strings.close} icon={X} onClick={close} />
      </header>
      {answer.kind === "diagnosis" && <Reasons reasons={answer.reasons} />}
      {answer.kind === "origin" && hasFindings && <Chain steps={answer.steps} isWhole={isDone} />}
    </section>
  );
}

/** What a screen reader hears at the end of a search. Reasons are few, so it hears them all. */
function outcomeOf(answer: Inquiry): string {
  if (answer.kind === "diagnosis")
    return answer.reasons.map((reason) => translated(reason.text).join("")).join(" ");
  return answer.steps.length > 0 ? text.found(answer.steps.length) : text.noValue;
}
