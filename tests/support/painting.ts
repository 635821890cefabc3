import { readdirSync, readFileSync } from "node:fs";
import { folder } from "./command.ts";
import { expect, type Playground } from "./playground.ts";

const ART = "tests/fixtures/art";

/** Runs a program beside the art for tests, and waits until it prints "hung". */
export async function open(playground: Playground, source: string) {
  const art = readdirSync(ART).map((name) => [name, readFileSync(`${ART}/${name}`)]);
  const project = folder({ ...Object.fromEntries(art), "main.lua": source });
  await playground.chooseFiles("Open a folder…", project);
  await expect(playground.console).toContainText("hung");
}

/** The colours at points of the scene, all from one screenshot. */
export async function sample({ page, stage }: Playground, points: number[][]) {
  const shot = [...(await stage.screenshot())];
  return page.evaluate(
    async ({ shot, points }) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(shot)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      return points.map(([x, y]) => {
        const [across, down] = [(x / 960) * image.width, (1 - y / 640) * image.height];
        return [...context.getImageData(across, down, 1, 1).data.slice(0, 3)];
      });
    },
    { shot, points },
  );
}

/** Rounding, JPEG and the built-in images' palettes each shift a channel a little. */
export const isNear = (seen: number[], due: number[]) =>
  seen.every((channel, at) => Math.abs(channel - due[at]) <= 4);
