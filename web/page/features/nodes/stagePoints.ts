// Points as the worker's outlines have them: shares of the stage, from its top-left corner.

export type Point = [x: number, y: number];

/** Where the pointer is in an element that covers the stage. */
export function shareOf({ clientX, clientY }: MouseEvent, stage: Element): Point {
  const box = stage.getBoundingClientRect();
  return [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
}

export function placed([x, y]: Point) {
  return { left: `${x * 100}%`, top: `${y * 100}%` };
}
