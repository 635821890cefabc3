import { inChromium } from "../lib/chromium.js";
import { interleaved, milliseconds, ratioOf, row, times } from "../lib/timing.js";
import { movingSprites, workloads } from "../lib/workloads.js";

export const title =
  "Play as the page does it, against a run with no recording, checkpoints or hints";

const ROUNDS = 11;

export async function run() {
  const programs = [
    ...workloads("programs").map((workload) => ({ ...workload, frames: 0 })),
    { name: "600 frames of 500 moving sprites", source: movingSprites(500), frames: 600 },
  ];
  row("", "recorded", "bare", "ratio");
  await inChromium(async (rig) => {
    for (const program of programs) {
      const { on, off } = await interleaved(
        {
          on: () =>
            rig.evaluate(async ({ load, play }, { source, frames }) => {
              const start = performance.now();
              // With no frames to play, neither side has a framework in its heap.
              await load(source, frames === 0 ? "plain" : "quick3");
              play(frames + 1);
              return performance.now() - start;
            }, program),
          off: () =>
            rig.evaluate(({ bindings, project }, { source, frames }) => {
              const start = performance.now();
              if (frames === 0) {
                const nothing = () => undefined;
                const system = {
                  write: nothing,
                  readFile: nothing,
                  readStdin: nothing,
                  clock: () => 0,
                  time: () => 0,
                };
                bindings.runLua("main.lua", new TextEncoder().encode(source), [], system);
              } else {
                // With an engine there is no way to turn hints off.
                const options = { frames, taps: [], drags: [], trace: false, json: true };
                const run = new bindings.Headless(project(source), options);
                while (run.next());
                run.free();
              }
              return performance.now() - start;
            }, program),
        },
        ROUNDS,
      );
      row(program.name, milliseconds(on), milliseconds(off), times(ratioOf(on, off)));
    }
  });
}
