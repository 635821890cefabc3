import { inChromium } from "../lib/chromium.js";
import { interleaved, milliseconds, row, times } from "../lib/timing.js";
import { movingSprites, workloads } from "../lib/workloads.js";

export const title = "Play as the page does it, against a run that keeps no way back";

export async function run() {
  const programs = [
    ...workloads("programs").map((workload) => ({ ...workload, frames: 0 })),
    { name: "600 frames of 500 moving sprites", source: movingSprites(500), frames: 600 },
  ];
  row("", "recorded", "not recorded", "ratio");
  await inChromium(async (rig) => {
    for (const program of programs) {
      const { on, off } = await interleaved({
        on: () =>
          rig.evaluate(async ({ load, play }, { source, frames }) => {
            const start = performance.now();
            await load(source);
            play(frames + 1);
            return performance.now() - start;
          }, program),
        off: () =>
          rig.evaluate(({ bindings, project }, { source, frames }) => {
            const start = performance.now();
            const options = { frames, taps: [], drags: [], trace: false, json: true };
            const run = new bindings.Headless(project(source), options);
            while (run.next());
            run.free();
            return performance.now() - start;
          }, program),
      });
      row(program.name, milliseconds(on), milliseconds(off), times(on.median / off.median));
    }
  });
}
