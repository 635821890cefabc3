import { X } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { strings } from "../../core/base/strings.ts";
import { closeInquiry, type Inquiry, inquiry, stopInquiry } from "../../core/state/origin.ts";
import { Button, IconButton } from "../../core/ui/Button.tsx";
import { Chain } from "./Chain.tsx";
import { text } from "./strings.ts";
import "./origins.css";

/** The answer to "Why?". It stays while its links move the run, and so take the error away. */
export function OriginPanel() {
  return inquiry.value && <Answer key={inquiry.value.id} {...inquiry.value} />;
}

function Answer({ steps, isDone, isStopped, progress, asker }: Inquiry) {
  const heading = useRef<HTMLHeadingElement>(null);
  const isSearching = !isDone && !isStopped;
  const outcome = steps.length > 0 ? text.found(steps.length) : text.noValue;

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
      aria-label={text.title}
      onKeyDown={(event) => event.key === "Escape" && close()}
    >
      <header>
        <h3 ref={heading} tabIndex={-1}>
          {text.title}
        </h3>
        <span role="status" class={isDone && steps.length > 0 ? "unseen" : "aside"}>
          {isSearching ? text.searching : isDone ? outcome : text.stopped}
        </span>
        {isSearching && <progress aria-label={text.searching} value={progress} />}
        {isSearching && <Button label={text.stop} look="quiet" onClick={stop} />}
        <IconButton label={strings.close} icon={X} onClick={close} />
      </header>
      {steps.length > 0 && <Chain steps={steps} isWhole={isDone} />}
    </section>
  );
}
