// Moving by keyboard, through a list of controls or over the stage.

/** Where each arrow key points, in the scene's coordinates. */
export const DIRECTIONS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

const CONTROLS = "a[href], button:enabled, [tabindex='0']";

/** The item that an arrow key, Home or End leads to, wrapping round. It takes the key if one does. */
export function itemAfter<Item extends Element>(
  event: KeyboardEvent,
  items: Item[],
): Item | undefined {
  const at = items.indexOf(event.target as Item);
  const [before, after] = [at - 1, (at + 1) % items.length];
  const index = {
    ArrowLeft: before,
    ArrowUp: before,
    ArrowRight: after,
    ArrowDown: after,
    Home: 0,
    End: -1,
  }[event.key];
  if (at < 0 || index === undefined || event.altKey || event.metaKey) return undefined;
  event.preventDefault();
  return items.at(index);
}

/**
 * Makes an element that may hold hundreds of controls quick to pass: the arrow keys move among
 * them, and Tab leaves them all.
 */
export function followListKeys(list: HTMLElement | null): void {
  list?.addEventListener("keydown", moveInList);
}

function moveInList(event: KeyboardEvent): void {
  const items = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>(CONTROLS)];
  itemAfter(event, items)?.focus();
  // The browser then moves on from the end of the list.
  if (event.key === "Tab" && items.includes(event.target as HTMLElement))
    items.at(event.shiftKey ? 0 : -1)?.focus({ preventScroll: true });
}
