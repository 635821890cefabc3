import { type ParseArgsConfig, parseArgs } from "node:util";

/** A wrong call or an input that we will not take. The command says why, and exits with 2. */
export class Refusal extends Error {}

/** Does `action`, whose failure is the input's fault unless the wasm trapped. */
export function refusing<T>(action: () => T, subject?: string): T {
  try {
    return action();
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError || !(error instanceof Error)) throw error;
    throw new Refusal(subject ? `${subject}: ${error.message}` : error.message);
  }
}

/** Reads the flags of a subcommand that takes one PATH. */
export function parsePathAndFlags<Options extends ParseArgsConfig["options"]>(
  args: string[],
  options: Options,
) {
  const { values, positionals } = refusing(() =>
    parseArgs({ args, options, allowPositionals: true, strict: true }),
  );
  const [path, extra] = positionals;
  if (path === undefined) throw new Refusal("Give a PATH: a .lua file, a folder, a zip or a link.");
  if (extra !== undefined) throw new Refusal(`Give one PATH. "${extra}" is a second.`);
  return { path, flags: values };
}

export function wholeNumber(flag: string, text: string, most: number): number {
  if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
  throw new Refusal(`${flag} takes a whole number from 0 to ${most}, not "${text}".`);
}
