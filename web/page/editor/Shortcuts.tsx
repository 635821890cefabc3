import { Keyboard } from "lucide-preact";
import { Fragment } from "preact";
import { useId, useRef } from "preact/hooks";
import { strings } from "../strings.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { text } from "./strings.ts";
import "../ui/dialog.css";
import "./assist.css";

const isApple = /Mac|iPhone|iPad/.test(navigator.userAgent);
const [mod, alt] = isApple ? ["⌘", "⌥"] : ["Ctrl+", "Alt+"];

const KEYS: Record<keyof typeof text.actions, string> = {
  run: `${mod}Enter`,
  complete: isApple ? "⌥I" : "Ctrl+Space",
  accept: "Tab, Enter",
  definition: `${mod}B, F12, ${mod}${text.click}`,
  search: `${mod}F`,
  nextMatch: `${mod}G`,
  line: `${mod}${alt}G`,
  comment: `${mod}/`,
  indent: "Tab, Shift+Tab",
  reindent: `${mod}${alt}\\`,
  move: `${alt}↑, ${alt}↓`,
  undo: `${mod}Z`,
  breakpoint: "F9",
  occurrences: "Shift+F12",
  leave: "Esc",
  list: "↑, ↓, Home, End",
  mark: "PageUp, PageDown",
};

/** A button, and the list that it opens. */
export function Shortcuts() {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  return (
    <>
      <IconButton
        label={text.shortcuts}
        icon={Keyboard}
        onClick={() => dialog.current?.showModal()}
      />
      <dialog ref={dialog} class="dialog" aria-labelledby={titleId}>
        <form method="dialog">
          <h2 id={titleId}>{text.shortcuts}</h2>
          <dl class="shortcuts">
            {Object.entries(KEYS).map(([action, keys]) => (
              <Fragment key={action}>
                <dt>{text.actions[action as keyof typeof KEYS]}</dt>
                <dd>
                  <kbd>{keys}</kbd>
                </dd>
              </Fragment>
            ))}
          </dl>
          <footer>
            <Button label={strings.close} type="submit" />
          </footer>
        </form>
      </dialog>
    </>
  );
}
