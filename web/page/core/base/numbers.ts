// Numbers in English sentences.

export function number(value: number): string {
  return value.toLocaleString("en");
}

/** As in "1 file" and "1,200 files". */
export function count(value: number, noun: string): string {
  return `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
}
