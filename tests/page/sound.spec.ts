import { folder } from "../support/command.ts";
import { expect, test } from "../support/playground.ts";

/** A second of a square wave: 8 bits, mono, 8,000 samples a second. */
const WAV = Buffer.concat([
  Buffer.from(
    "RIFF\x64\x1f\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data\x40\x1f\0\0",
    "latin1",
  ),
  Buffer.alloc(8000, Buffer.from([...Array(10).fill(64), ...Array(10).fill(192)])),
]);

test("sound plays, is muted, and a broken file is named", async ({ playground, page }) => {
  // Listens in on whatever reaches the loudspeakers.
  const loudness = await page.evaluateHandle(() => {
    let meter: AnalyserNode;
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (target: AudioNode) {
      if (target === this.context.destination)
        meter = connect.call(this, new AnalyserNode(this.context));
      return connect.call(this, target);
    };
    return () => {
      const samples = new Float32Array(256);
      meter?.getFloatTimeDomainData(samples);
      return Math.max(...samples);
    };
  });
  const heard = () => loudness.evaluate((measure) => measure());

  await expect(playground.button("Mute")).toBeHidden();
  const game = {
    "main.lua": 'audio.playMusic("tune.wav", true) audio.playSound("bad.mp3")',
    "tune.wav": WAV,
    "bad.mp3": "no sound",
  };
  await playground.chooseFiles("Open a folder…", folder(game));
  await expect.poll(heard).toBeGreaterThan(0.2);
  await expect(playground.console).toContainText('cannot play "bad.mp3"');
  await playground.button("Mute").click();
  await expect.poll(heard).toBe(0);
});
