/** The start of a call that makes a colour, in any dialect. `cc.c4f` and its like count to 1. */
export const COLOUR_MAKER =
  /(?<![\w.])(?:cc\.c[34][bf]?|ccc[34]f?|cc\.?Color[34][BF](?:Make)?)\s*\(\s*/;
