// Output is written synchronously. A run never returns to the event loop, so Node's streams would
// keep all that it prints in memory.

import { writeSync } from "node:fs";

const STDOUT = 1;
const STDERR = 2;
/** What a shell reports for a program that SIGPIPE ended. */
const EXIT_BROKEN_PIPE = 141;

export function write(descriptor: number, bytes: Uint8Array): void {
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EPIPE") process.exit(EXIT_BROKEN_PIPE);
      if (code !== "EAGAIN") throw error;
    }
  }
}

export function printLines(lines: string[]): void {
  if (lines.length > 0) write(STDOUT, Buffer.from(`${lines.join("\n")}\n`));
}

export function printError(text: string): void {
  write(STDERR, Buffer.from(`${text}\n`));
}
