import { readFileSync, readSync, realpathSync, statSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { checkSizes, runLua } from "../generated/moonlens.js";
import { write } from "./output.ts";
import { Refusal, refusing } from "./refusal.ts";

const STDIN = 0;
const STDIN_PIECE_BYTES = 1 << 16;

export function lua([file, ...args]: string[]): number {
  if (file === undefined) throw new Refusal("Give a FILE of Lua to run.");
  const source = refusing(() => readWithinLimit(file), file);
  const folder = realpathSync(dirname(file));
  const started = process.cpuUsage();
  return runLua(file, source, args, {
    write,
    readFile: (path) => readUnder(folder, resolve(folder, path)) ?? readUnder(folder, path),
    readStdin,
    clock() {
      const { user, system } = process.cpuUsage(started);
      return (user + system) / 1e6;
    },
    time: () => Math.floor(Date.now() / 1000),
  });
}

function readWithinLimit(path: string): Uint8Array {
  checkSizes(Float64Array.of(statSync(path).size));
  return readFileSync(path);
}

/** To the script, a file that it may not or cannot read is one that does not exist. */
function readUnder(folder: string, path: string): Uint8Array | undefined {
  try {
    const real = realpathSync(path);
    const isAllowed = real.startsWith(join(folder, sep)) && statSync(real).isFile();
    return isAllowed ? readWithinLimit(real) : undefined;
  } catch {
    return undefined;
  }
}

function readStdin(): Uint8Array | undefined {
  const piece = Buffer.alloc(STDIN_PIECE_BYTES);
  for (;;) {
    try {
      const length = readSync(STDIN, piece);
      return length > 0 ? piece.subarray(0, length) : undefined;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") return undefined;
    }
  }
}
