import { basename, resolve } from "node:path";
import { moonlens } from "../lib/moonlens.js";
import { piccolo, wasmoon } from "../lib/peers.js";
import { interleaved, milliseconds, ratioOf, row, timed, times } from "../lib/timing.js";
import { workloads } from "../lib/workloads.js";

export const title = "Lua, beside wasmoon and piccolo";

/** `WORKLOADS` names a folder of other programs to time. */
const GROUPS = process.env.WORKLOADS
  ? [resolve(process.env.WORKLOADS)]
  : ["basic", "objects", "idioms", "programs"];

export async function run() {
  const [ours, c, rust] = [await moonlens(), await wasmoon(), await piccolo()];
  for (const group of GROUPS) {
    row(`\n${basename(group)}`.padEnd(45), "Moonlens", "wasmoon", "÷ wasmoon", "piccolo");
    const ratios = [];
    for (const { name, source } of workloads(group)) {
      const answer = Number((await c.prepare())(source));
      if (Number(ours.lua(source)) !== answer) throw new Error(`${name}: the answers differ`);
      const piccoloCanRunIt = Number(rust(source)) === answer;
      const samples = await interleaved({
        ours: () => timed(() => ours.lua(source)),
        c: () => c.prepare().then((lua) => timed(() => lua(source))),
        rust: () => (piccoloCanRunIt ? timed(() => rust(source)) : 0),
      });
      const ratio = ratioOf(samples.ours, samples.c);
      ratios.push(ratio);
      const last = piccoloCanRunIt ? milliseconds(samples.rust) : "cannot run it";
      row(`  ${name}`, milliseconds(samples.ours), milliseconds(samples.c), times(ratio), last);
    }
    const mean = ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);
    row("  geometric mean", "", "", times(mean));
  }
}
