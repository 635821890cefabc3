/** Gives the keyboard to the code, with its cursor where it was, once the open file has been drawn. */
export function focusCode(): void {
  setTimeout(() => document.querySelector<HTMLElement>(".code-file .cm-content")?.focus());
}
