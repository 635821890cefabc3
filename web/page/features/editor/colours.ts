// A swatch before each colour that is written in numbers. It opens the browser's own picker.

import { syntaxTree } from "@codemirror/language";
import type { EditorState, Extension } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  keymap,
  MatchDecorator,
  ViewPlugin,
  type ViewUpdate,
  WidgetType,
} from "@codemirror/view";
import { isCode } from "./assist.ts";
import { COLOUR_MAKER } from "./colourMakers.ts";
import { NUMERAL, writtenLike } from "./numerals.ts";
import { rewriter } from "./rewriter.ts";
import { text } from "./strings.ts";

const N = `(?:${NUMERAL.source})`;
/** The maker, its red, green and blue, and its alpha if that is a number too. */
const COLOURS = new RegExp(
  `(${COLOUR_MAKER.source})(${N}\\s*,\\s*${N}\\s*,\\s*${N})\\s*(?:,\\s*(${N})\\s*\\)|[,)])`,
  "g",
);
const NUMERALS = new RegExp(NUMERAL, "g");
const SWATCH = "cm-swatch";

class Colour {
  readonly maker: string;
  /** The source of its red, green and blue. */
  readonly channels: string;
  readonly #alpha: string | undefined;
  readonly #isFloat: boolean;

  constructor([, maker = "", channels = "", alpha]: RegExpExecArray) {
    this.maker = maker;
    this.channels = channels;
    this.#alpha = alpha;
    this.#isFloat = /4f/i.test(maker);
  }

  /** As `#rrggbb`. */
  get opaque(): string {
    return `#${(this.channels.match(NUMERALS) ?? []).map((numeral) => this.#hex(numeral)).join("")}`;
  }

  get css(): string {
    return this.opaque + (this.#alpha && this.maker.includes("4") ? this.#hex(this.#alpha) : "");
  }

  /** The source for `#rrggbb`, in which a channel that has not changed stays as it was written. */
  channelsFor(picked: string): string {
    const digits = picked.match(/\w\w/g) ?? [];
    return this.channels.replace(NUMERALS, (numeral) => {
      const hex = digits.shift() ?? "00";
      if (hex === this.#hex(numeral)) return numeral;
      const byte = Number.parseInt(hex, 16);
      return this.#isFloat ? `${Number((byte / 255).toFixed(3))}` : writtenLike(numeral, byte);
    });
  }

  /** The engine keeps only a byte of each whole number. */
  #hex(numeral: string): string {
    const value = Number(numeral);
    const byte = this.#isFloat ? Math.round(Math.min(value, 1) * 255) : value & 255;
    return byte.toString(16).padStart(2, "0");
  }
}

class Swatch extends WidgetType {
  constructor(readonly css: string) {
    super();
  }

  override eq(other: Swatch): boolean {
    return other.css === this.css;
  }

  override toDOM(): HTMLElement {
    const swatch = document.createElement("span");
    Object.assign(swatch, { className: SWATCH, title: text.pickColour, ariaHidden: "true" });
    swatch.style.setProperty("--colour", this.css);
    return swatch;
  }

  override ignoreEvent(): boolean {
    return false;
  }
}

const swatches = new MatchDecorator({
  regexp: COLOURS,
  decorate(add, from, _to, match, { state }) {
    const widget = new Swatch(new Colour(match).css);
    if (isCode(state, from + 1)) add(from, from, Decoration.widget({ widget, side: 1 }));
  },
});

/** The colour at a position, or else the next or the last on its line. */
function colourNear(state: EditorState, position: number): [number, Colour] | undefined {
  const line = state.doc.lineAt(position);
  const matches = [...line.text.matchAll(COLOURS)].filter(({ index }) =>
    isCode(state, line.from + index + 1),
  );
  const isAhead = ({ index, 0: call }: RegExpExecArray) =>
    line.from + index + call.length > position;
  const match = matches.find(isAhead) ?? matches.at(-1);
  return match && [line.from + match.index, new Colour(match)];
}

class Swatches {
  decorations: DecorationSet;
  /** Apart from the swatches, which are drawn anew as the text changes and would close it. */
  readonly #picker = document.createElement("input");

  constructor(readonly view: EditorView) {
    this.decorations = swatches.createDeco(view);
    const className = "cm-picker";
    Object.assign(this.#picker, {
      type: "color",
      className,
      tabIndex: -1,
      ariaLabel: text.pickColour,
    });
  }

  update(update: ViewUpdate): void {
    // Code may have become a comment, or the parser may only now have reached it.
    const isReparsed = syntaxTree(update.state) !== syntaxTree(update.startState);
    this.decorations = isReparsed
      ? swatches.createDeco(update.view)
      : swatches.updateDeco(update, this.decorations);
  }

  pickAt(position: number): boolean {
    const { view } = this;
    const [start = 0, colour] = colourNear(view.state, position) ?? [];
    if (!colour || view.state.readOnly) return false;
    const from = start + colour.maker.length;
    const rewrite = rewriter(view, from, from + colour.channels.length);
    const [picker, editor] = [this.#picker, view.dom.getBoundingClientRect()];
    const { left, bottom } = view.coordsAtPos(start) ?? editor;
    Object.assign(picker.style, {
      left: `${left - editor.left}px`,
      top: `${bottom - editor.top}px`,
    });
    picker.value = colour.opaque;
    picker.oninput = () => rewrite(colour.channelsFor(picker.value));
    picker.onchange = () => view.focus();
    view.dom.append(picker);
    // The browser opens it where it has been laid out, and an iPhone only if it has the focus.
    picker.getBoundingClientRect();
    if (matchMedia("(pointer: coarse)").matches) picker.focus();
    picker.click();
    return true;
  }

  destroy(): void {
    this.#picker.remove();
  }
}

const plugin = ViewPlugin.fromClass(Swatches, {
  decorations: ({ decorations }) => decorations,
  eventHandlers: {
    click({ target }, view) {
      const isSwatch = target instanceof HTMLElement && target.className === SWATCH;
      return isSwatch && this.pickAt(view.posAtDOM(target));
    },
  },
});

export const colourSwatches: Extension = [
  plugin,
  keymap.of([
    {
      key: "Alt-Enter",
      run: (view) => view.plugin(plugin)?.pickAt(view.state.selection.main.head) ?? false,
    },
  ]),
  EditorView.theme({
    [`.${SWATCH}`]: {
      display: "inline-block",
      width: "0.9em",
      height: "0.9em",
      marginRight: "0.3em",
      borderRadius: "3px",
      // A chequerboard shows through a colour that is not opaque.
      background: `linear-gradient(var(--colour) 0 0),
        repeating-conic-gradient(#c3c8d6 0 25%, #ffffff 0 50%) 0 0 / 50% 50%`,
      boxShadow: "0 0 0 1px var(--line-strong)",
      verticalAlign: "-0.1em",
      cursor: "pointer",
    },
    ".cm-picker": {
      position: "absolute",
      width: "1px",
      height: "1px",
      padding: "0",
      border: "0",
      opacity: "0",
      pointerEvents: "none",
    },
  }),
];
