import { Search } from "lucide-preact";
import { useRef } from "preact/hooks";
import { ask, dismiss } from "../../core/state/question.ts";
import { text } from "./strings.ts";
import "./question.css";

export function QuestionBox() {
  const input = useRef<HTMLInputElement>(null);

  function submit(event: Event) {
    event.preventDefault();
    const question = input.current?.value.trim();
    if (question) ask(question);
    else dismiss();
  }

  return (
    <form class="question-box" onSubmit={submit}>
      <Search size={14} aria-hidden />
      <input
        ref={input}
        type="search"
        aria-label={text.question}
        placeholder={text.questionHelp}
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        onInput={({ currentTarget }) => currentTarget.value === "" && dismiss()}
      />
    </form>
  );
}
