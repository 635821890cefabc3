import { createContext } from "preact";

/** How the cards of one route are drawn. */
export const Drawing = createContext({
  /** Whether they show the present moment. Those of a copy of the run lead nowhere. */
  isLive: false,
  /** How many fields the pane has room for on each. */
  rows: 0,
});
