import { moonlens } from "../lib/moonlens.js";
import { interleaved, milliseconds, row, timed, times } from "../lib/timing.js";

export const title = "Ten times the input";

const FRAMES = 10;
const ROUNDS = 11;

/** Each program has a `scene` on the stage, and does its work `N` times over. */
const PROGRAMS = [
  { name: "children of one node", count: 5000, body: "display.newNode():addTo(scene, -i % 7)" },
  {
    name: "children, removed one by one",
    count: 5000,
    body: "all[i] = display.newNode():addTo(scene)",
    after: "for i = 1, N do all[i]:removeSelf() end",
  },
  {
    name: "depth of the tree",
    count: 2000,
    body: "all[i] = display.newNode():addTo(all[i - 1] or scene)",
  },
  { name: "actions", count: 2000, body: "display.newNode():addTo(scene):moveBy(9, 1, 1)" },
  {
    name: "timers",
    count: 2000,
    body: 'require("framework.scheduler").scheduleGlobal(function() end, 0)',
  },
  {
    name: "listeners",
    count: 5000,
    before: 'cc(all):addComponent("components.behavior.EventProtocol"):exportMethods()',
    body: 'all:addEventListener("hit", function() end)',
    after: 'for _ = 1, 10 do all:dispatchEvent({ name = "hit" }) end',
  },
  {
    name: "lines of source",
    count: 5000,
    body: 'all[i] = ("function f%d(a) return a.x + %d end"):format(i, i)',
    after: 'assert(loadstring(table.concat(all, "\\n")))()',
  },
  { name: "keys of a table", count: 20000, body: 'all["key" .. i] = i' },
  {
    name: "length of a string",
    count: 50000,
    body: 'all[i] = "a word"',
    after: 'table.concat(all):gsub("%w+", string.upper)',
  },
];

export async function run() {
  const { play } = await moonlens();
  row("", "once", "ten times", "ratio");
  for (const { name, count, before = "", body, after = "" } of PROGRAMS) {
    /** @param {number} count */
    const time = (count) => {
      const source = `local N, scene, all = ${count}, display.newScene(), {}
        display.replaceScene(scene) ${before} for i = 1, N do ${body} end ${after}`;
      return timed(() => play(source, FRAMES));
    };
    // What an empty run takes would flatter the ratio.
    const { none, once, tenfold } = await interleaved(
      {
        none: () => time(0),
        once: () => time(count),
        tenfold: () => time(count * 10),
      },
      ROUNDS,
    );
    const ratio = (tenfold.median - none.median) / (once.median - none.median);
    row(`${name}, from ${count}`, milliseconds(once), milliseconds(tenfold), times(ratio));
  }
}
