// Every case of tests/runaway through `moonlens run`, to its very end. That takes a quarter of
// an hour; `ONLY` is a pattern that picks cases by name.

import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../../scripts/lib/shell.js";
import { COMMAND } from "../../scripts/lib/site.js";
import { megabytes, row } from "../lib/timing.js";

export const title = "Runaway programs: each must end in an error, within 20 s and 1 GB";

const CASES = join(root, "tests/runaway");
const MAX_SECONDS = 20;
const MAX_BYTES = 2 ** 30;

/** Has the command report what it used, on a descriptor of its own. */
const REPORTER = `data:text/javascript,import { writeSync } from "node:fs";
process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())))`;

export function run() {
  const folder = mkdtempSync(join(tmpdir(), "moonlens-"));
  for (const file of readdirSync(CASES)) {
    const [, ...cases] = readFileSync(join(CASES, file), "utf8").split("-- case: ");
    for (const text of cases.filter((text) => text.split("\n")[0]?.match(process.env.ONLY ?? ""))) {
      writeFileSync(join(folder, "main.lua"), `-- ${text}`);
      const { seconds, bytes, endedInError } = measure(join(folder, "main.lua"));
      const holds = endedInError && seconds <= MAX_SECONDS && bytes <= MAX_BYTES;
      if (!holds) process.exitCode = 1;
      const name = `${file.replace(".lua", "")}: ${text.split("\n")[0]}`;
      row(name, `${seconds.toFixed(1)} s`, megabytes(bytes), holds ? "" : "FAILED");
    }
  }
  rmSync(folder, { recursive: true });
}

/** @param {string} program */
function measure(program) {
  const { status, output } = spawnSync(
    process.execPath,
    ["--import", REPORTER, COMMAND, "run", program],
    {
      stdio: ["ignore", "ignore", "pipe", "pipe"],
      timeout: 5 * MAX_SECONDS * 1000,
      maxBuffer: MAX_BYTES,
      encoding: "utf8",
    },
  );
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(output[3] || "{}");
  return {
    seconds: (userCPUTime + systemCPUTime) / 1e6,
    bytes: maxRSS * 1024,
    endedInError: status === 1 && Boolean(output[2]?.startsWith("error: ")),
  };
}
