// A double click, or a held Enter, means one action. But the first press often changes the page,
// and the second would then land on whatever has come under the pointer or taken the focus: the
// next tab's cross, or the Undo of what has just been done. So a repeat reaches only the control
// that got the first press, and not even that one if it is marked `data-once`.

const CONTROLS = "button, a[href]";

type Press = { control: Element | null; label: string | null | undefined };

export function guardRepeats(): void {
  let first: Press | undefined;

  function guard(event: Event, isRepeat: boolean): void {
    const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
    const label = control?.ariaLabel;
    if (!isRepeat) first = { control, label };
    if (!isRepeat || !(control || first?.control)) return;
    const isSame = control === first?.control && label === first.label;
    if (isSame && !control?.hasAttribute("data-once")) return;
    event.preventDefault();
    event.stopPropagation();
  }

  // The second `mousedown` would take the focus from where the first click has put it.
  for (const type of ["mousedown", "click", "dblclick"] as const) {
    // A click that a key or a script has made has a count of 0.
    addEventListener(type, (event) => event.detail > 0 && guard(event, event.detail > 1), true);
  }
  addEventListener("keydown", (event) => event.key === "Enter" && guard(event, event.repeat), true);
}
