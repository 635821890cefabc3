// Alt and a sideways drag change the number under the pointer, and Ctrl+Up and Down the one at the
// cursor. It moves by its last digit, so 40 goes to 41 and 0.50 to 0.51, or ten times that with Shift.

import { type EditorState, type Extension, Prec } from "@codemirror/state";
import { EditorView, type KeyBinding, keymap } from "@codemirror/view";
import { isCode } from "./assist.ts";
import { LETTER_OR_DIGIT } from "./names.ts";
import { decimalsOf, NUMERAL, numberOf, writtenLike } from "./numerals.ts";
import { rewriter } from "./rewriter.ts";
import { text } from "./strings.ts";

const PIXELS_PER_STEP = 3;
const STEPS_WITH_SHIFT = 10;
/** How far to each side a number is looked for, since a line of data can be very long. */
const REACH = 64;
/** Past this many digits, a double no longer holds every whole number. */
const MAX_DIGITS = 15;

const NUMBERS = new RegExp(
  `(?<!${LETTER_OR_DIGIT}|\\.|\\d[eE][-+])(?:${NUMERAL.source})(?!${LETTER_OR_DIGIT}|\\.)`,
  "gu",
);
/** A minus with no operand before it belongs to the number. */
const SIGN = /(?:^|[-+*/%^=<>,;([{]|\.\.|\b(?:and|or|not|return|until|while|if|elseif))\s*-$/;

type Literal = { from: number; to: number; numeral: string };

function numberAt(state: EditorState, position: number): Literal | undefined {
  if (state.readOnly) return undefined;
  const start = Math.max(0, position - REACH);
  const around = state.sliceDoc(start, position + REACH);
  for (const { index, 0: digits } of around.matchAll(NUMBERS)) {
    const sign = SIGN.test(around.slice(0, index)) ? "-" : "";
    const [from, to] = [start + index - sign.length, start + index + digits.length];
    if (from <= position && position <= to && digits.length <= MAX_DIGITS && isCode(state, to)) {
      return { from, to, numeral: sign + digits };
    }
  }
  return undefined;
}

function numberUnder(view: EditorView, pointer: MouseEvent): Literal | undefined {
  const position = view.posAtCoords(pointer);
  const literal = position === null ? undefined : numberAt(view.state, position);
  // The nearest position may be at the end of a line that is far to the left.
  const right = literal && view.coordsAtPos(literal.to, -1)?.right;
  return right !== undefined && pointer.x <= right + PIXELS_PER_STEP ? literal : undefined;
}

/** Gives a function that moves the literal so many steps from what it is now, and says to what. */
function stepper(view: EditorView, { from, to, numeral }: Literal): (steps: number) => string {
  const rewrite = rewriter(view, from, to);
  const followsMinus = view.state.sliceDoc(Math.max(0, from - 1), from) === "-";
  return (steps) => {
    const value = numberOf(numeral) + steps / 10 ** decimalsOf(numeral);
    const next = steps === 0 ? numeral : writtenLike(numeral, value);
    // Two minus signs together would begin a comment.
    rewrite(followsMinus && next.startsWith("-") ? ` ${next}` : next);
    return next;
  };
}

function drag(view: EditorView, literal: Literal, press: MouseEvent): void {
  const stepTo = stepper(view, literal);
  const held = new AbortController();
  const options = { signal: held.signal, capture: true };
  let [steps, x] = [0, press.clientX];

  function move({ clientX, shiftKey }: MouseEvent): void {
    steps += ((clientX - x) / PIXELS_PER_STEP) * (shiftKey ? STEPS_WITH_SHIFT : 1);
    x = clientX;
    stepTo(Math.round(steps));
  }

  function cancel(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    stepTo(0);
    held.abort();
  }

  view.focus();
  addEventListener("mousemove", move, options);
  addEventListener("mouseup", () => held.abort(), options);
  addEventListener("keydown", cancel, options);
}

function nudge(view: EditorView, steps: number): boolean {
  const literal = numberAt(view.state, view.state.selection.main.head);
  if (!literal) return false;
  const before = view.state.doc.length;
  const numeral = stepper(view, literal)(steps);
  // A new sign or space may have left the cursor off the number.
  const end = literal.to + view.state.doc.length - before;
  view.dispatch({ selection: { anchor: end }, effects: EditorView.announce.of(numeral) });
  return true;
}

function binding(arrow: string, steps: number): KeyBinding {
  return {
    key: `Ctrl-${arrow}`,
    mac: `Cmd-Alt-${arrow}`,
    run: (view) => nudge(view, steps),
    shift: (view) => nudge(view, steps * STEPS_WITH_SHIFT),
  };
}

export const numberDragging: Extension = Prec.high([
  keymap.of([binding("ArrowUp", 1), binding("ArrowDown", -1)]),
  EditorView.domEventHandlers({
    mousedown(event, view) {
      const literal = event.altKey && event.button === 0 && numberUnder(view, event);
      if (literal) drag(view, literal, event);
      return Boolean(literal);
    },
    mousemove(event, view) {
      if (event.buttons !== 0) return;
      const isOverNumber = numberUnder(view, event) !== undefined;
      view.scrollDOM.style.cursor = isOverNumber && event.altKey ? "ew-resize" : "";
      view.scrollDOM.title = isOverNumber && !event.altKey ? text.dragNumber : "";
    },
  }),
]);
