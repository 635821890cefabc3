import { readFileSync } from "node:fs";
import { inChromium } from "../lib/chromium.js";
import { interleaved, milliseconds, row } from "../lib/timing.js";

const SECONDS = 60;
const FRAMES_BETWEEN_TAPS = 40;

export const title = "An edit after one minute of play, back to the same frame";

export async function run() {
  const source = readFileSync(new URL("../workloads/games/lanterns.lua", import.meta.url), "utf8");
  await inChromium(async (rig) => {
    await rig.evaluate(
      async ({ handle, load, play }, { source, taps, pause }) => {
        await load(source);
        play(1);
        for (let tap = 0; tap < taps; tap++) {
          // The first is on the title's button, and the others wander over the board.
          const [x, y] = [90 * (1 + ((2 + tap) % 6)), 90 * (1 + ((2 + tap * 7) % 5))];
          play(pause - 1);
          handle.input({ kind: "touch", phase: "down", id: 0, x, y });
          handle.input({ kind: "touch", phase: "up", id: 0, x, y });
          play(1);
        }
        handle.pause();
      },
      { source, taps: (SECONDS * 60) / FRAMES_BETWEEN_TAPS, pause: FRAMES_BETWEEN_TAPS },
    );

    let size = 32;
    const { edit } = await interleaved({
      edit: () =>
        rig.evaluate(
          async ({ handle, project }, edited) => {
            const before = handle.view().frame;
            const start = performance.now();
            await handle.edit(project(edited), false);
            while (handle.catchUp());
            handle.adoptEdit();
            handle.paint(960, 640);
            const time = performance.now() - start;
            const last = handle.console(0).entries.at(-1)?.text;
            if (handle.view().frame !== before || !last?.startsWith("moves")) {
              throw new Error(`The edit did not keep the moment: ${last}`);
            }
            return time;
          },
          source.replace("size = 32", `size = ${++size}`),
        ),
    });
    row("", "time", "of time played", "goal");
    const share = `1/${Math.round((SECONDS * 1000) / edit.median)}`;
    row("A puzzle of 36 swinging pieces, and 90 taps", milliseconds(edit), share, "1/50");
  });
}
