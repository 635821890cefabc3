// A real text field over the widget that is being edited, so that the caret, the clipboard and
// input methods are the browser's own.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { TextFieldView } from "../../../generated/moonlens.js";
import { translated } from "../../core/base/language.ts";
import { canvas, mode, stageHeight, stageWidth, view } from "../../core/state/playback/run.ts";
import { sendInput } from "./input.ts";
import "./entry.css";

const LABEL = translated({ en: "Text on the stage", zh: "舞台上的输入框" });

/** By `cc.EDITBOX_INPUT_MODE_…`. */
const KEYBOARDS = ["text", "email", "numeric", "tel", "url", "decimal"] as const;

/** By `cc.EDITBOX_INPUT_FLAG_…`. */
const CAPITALS = ["none", "none", "words", "sentences", "characters", "none"] as const;

/** By `cc.KEYBOARD_RETURNTYPE_…`. */
const RETURN_KEYS = ["enter", "done", "send", "search", "go", "next"] as const;

export function TextEntry() {
  const entry = view.value?.entry;
  return entry ? <Field key={entry.id} entry={entry} isLive={mode.value === "playing"} /> : null;
}

function Field({ entry, isLive }: { entry: TextFieldView; isLive: boolean }) {
  const field = useRef<HTMLInputElement>(null);

  // In play the field is ahead of the program, and follows it only when the program sets the text.
  useLayoutEffect(() => {
    if (field.current) field.current.value = entry.text;
  }, [entry.revision, isLive || entry.text]);

  useLayoutEffect(() => {
    const [input, stage] = [field.current, canvas.value];
    if (!isLive) return;
    input?.focus();
    // The engine decides whether a press on the stage ends the editing.
    const keepFocus = (event: Event) => event.preventDefault();
    stage?.addEventListener("mousedown", keepFocus);
    return () => {
      stage?.removeEventListener("mousedown", keepFocus);
      if (input && document.activeElement === input) {
        input.onblur = null;
        stage?.focus();
      }
    };
  }, [isLive]);

  // While an input method composes, the field holds its spelling, which is not yet text.
  useLayoutEffect(() => {
    const input = field.current;
    if (!input) return;
    const sendText = () => sendInput({ kind: "text", text: input.value });
    input.oninput = (event) => (event as InputEvent).isComposing || sendText();
    input.addEventListener("compositionend", sendText);
    input.onblur = () => isLive && sendInput({ kind: "endText" });
    return () => input.removeEventListener("compositionend", sendText);
  }, [isLive]);

  const [left, bottom, width, height] = entry.bounds;
  const across = (length: number) => `${(100 * length) / stageWidth.value}cqw`;
  const up = (length: number) => `${(100 * length) / stageHeight.value}cqh`;
  return (
    <div class="stage-entry">
      <input
        ref={field}
        {...(entry.isSecret ? { type: "password" } : { type: "text" })}
        inputMode={KEYBOARDS[entry.inputMode]}
        autocapitalize={CAPITALS[entry.inputFlag]}
        enterkeyhint={RETURN_KEYS[entry.returnType]}
        aria-label={LABEL}
        placeholder={entry.placeholder}
        readOnly={!isLive}
        autocomplete="off"
        spellcheck={false}
        style={{
          left: across(left),
          bottom: up(bottom),
          width: across(width),
          height: up(height),
          fontSize: up(entry.fontSize),
          color: `rgb(${entry.color.join(" ")})`,
        }}
        onKeyDown={({ key, isComposing }) => {
          if (!isComposing && (key === "Enter" || key === "Escape")) canvas.value?.focus();
        }}
      />
    </div>
  );
}
