import { colourSwatches } from "./colours.ts";
import { numberDragging } from "./numbers.ts";

export const tools = [numberDragging, colourSwatches];
