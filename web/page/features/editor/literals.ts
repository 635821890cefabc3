// Changing a literal by hand: dragging a number, and picking a colour. The tools are fetched when
// the user comes to the editor, or when a colour is in sight.

import { Compartment, type Extension } from "@codemirror/state";
import { type EditorView, ViewPlugin } from "@codemirror/view";
import { notifyOfError } from "../../core/state/notices.ts";
import { COLOUR_MAKER } from "./colourMakers.ts";

const slot = new Compartment();

class Fetcher {
  #hasAsked = false;

  constructor(readonly view: EditorView) {
    this.update();
  }

  update(): void {
    const { state, viewport, hasFocus } = this.view;
    if (hasFocus || COLOUR_MAKER.test(state.sliceDoc(viewport.from, viewport.to))) this.fetch();
  }

  fetch(): void {
    if (this.#hasAsked) return;
    this.#hasAsked = true;
    import("./literalTools.ts").then(
      ({ tools }) => this.view.dispatch({ effects: slot.reconfigure(tools) }),
      notifyOfError,
    );
  }
}

export const literals: Extension = slot.of(
  ViewPlugin.fromClass(Fetcher, {
    eventObservers: {
      pointerenter() {
        this.fetch();
      },
    },
  }),
);
