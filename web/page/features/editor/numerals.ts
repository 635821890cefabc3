// Numbers as Lua source has them, and how to write another in the same manner.

export const NUMERAL = /0[xX][\da-fA-F]+|\d+(?:\.\d*)?|\.\d+/;

function isHex(numeral: string): boolean {
  return /^-?0x/i.test(numeral);
}

export function decimalsOf(numeral: string): number {
  return numeral.split(".")[1]?.length ?? 0;
}

export function numberOf(numeral: string): number {
  return numeral.startsWith("-") ? -Number(numeral.slice(1)) : Number(numeral);
}

/** With as many decimals as `model` has, or in hexadecimal of its width and letter case. */
export function writtenLike(model: string, value: number): string {
  const [unsigned, size] = [model.replace("-", ""), Math.abs(value)];
  const hex = size.toString(16).padStart(unsigned.length - 2, "0");
  const numeral = isHex(model)
    ? unsigned.slice(0, 2) + (/[a-f]/.test(model) ? hex : hex.toUpperCase())
    : size.toFixed(decimalsOf(model));
  return value < 0 && Number(numeral) > 0 ? `-${numeral}` : numeral;
}
