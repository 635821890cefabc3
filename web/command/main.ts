#!/usr/bin/env node

// The `moonlens` command. It runs the same wasm as the page.

import { version } from "../../package.json";
import { check } from "./check.ts";
import { HELP } from "./help.ts";
import { link } from "./link.ts";
import { lua } from "./lua.ts";
import { printError, printLines } from "./output.ts";
import { Refusal } from "./refusal.ts";
import { run, trace } from "./run.ts";
import { serve } from "./serve.ts";
import { loadWasm } from "./wasm.ts";

/** Takes the arguments after its name, and gives the exit status. */
type Subcommand = (args: string[]) => number | Promise<number>;

const SUBCOMMANDS = new Map<string, Subcommand>(
  Object.entries({ serve, lua, run, trace, link, check }),
);

const EXIT_REFUSED = 2;
const EXIT_OUR_FAULT = 70;

async function main(args: string[]): Promise<number> {
  const [name = "", ...rest] =
    args.length === 0 || args[0]?.startsWith("-") ? ["serve", ...args] : args;
  // What follows the file of `lua` belongs to the script.
  const ours = name === "lua" ? rest.slice(0, 1) : rest;
  if (name === "help" || ours.includes("--help") || ours.includes("-h")) {
    printLines([HELP]);
    return 0;
  }
  if (ours.includes("--version")) {
    printLines([version]);
    return 0;
  }
  const subcommand = SUBCOMMANDS.get(name);
  if (!subcommand) throw new Refusal(`"${name}" is not a command. Try "moonlens --help".`);
  loadWasm();
  return subcommand(rest);
}

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  if (error instanceof Refusal) {
    printError(`moonlens: ${error.message}`);
    process.exitCode = EXIT_REFUSED;
  } else {
    printError(
      `moonlens crashed. The fault is ours, not your program's.\n${(error as Error).stack}`,
    );
    process.exitCode = EXIT_OUR_FAULT;
  }
}
