// What every script needs: to say what it is doing, and to run a program.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

export const root = resolve(import.meta.dirname, "../..");

/** @param {string} doing */
export function announce(doing) {
  console.log(`\n==> ${doing}`);
}

/**
 * @param {string} advice
 * @returns {never}
 */
export function giveUp(advice) {
  console.error(advice);
  process.exit(1);
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").StdioOptions} stdio
 */
function spawn(program, args, stdio) {
  // On Windows, npm and the programs that it installs are batch files, which need a shell.
  const shell = process.platform === "win32";
  return spawnSync(program, args, { cwd: root, stdio, shell, encoding: "utf8" });
}

/**
 * Runs a program in the open, and tells whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 */
export function attempt(program, ...args) {
  return spawn(program, args, "inherit").status === 0;
}

/**
 * Runs a program, and ends the script if it fails.
 * @param {string} program
 * @param {string[]} args
 */
export function run(program, ...args) {
  if (!attempt(program, ...args)) giveUp(`This failed: ${[program, ...args].join(" ")}`);
}

/**
 * What a program prints, or "" when it is absent.
 * @param {string} program
 * @param {string[]} args
 */
export function output(program, ...args) {
  return spawn(program, args, "pipe").stdout?.trim() ?? "";
}

/**
 * The full path of a program on PATH.
 * @param {string} program
 */
export function locate(program) {
  const file = process.platform === "win32" ? `${program}.exe` : program;
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return folders.map((folder) => join(folder, file)).find(existsSync);
}

/** @param {string} folder */
export function putOnPath(folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}
