import { expect, test } from "@playwright/test";
import { FrameClock } from "../../web/worker/pacing.ts";

for (const rate of [30, 59.94, 60, 120, 144]) {
  test(`a ${rate} Hz screen gets sixty frames a second`, () => {
    const clock = new FrameClock();
    clock.framesDue(0);
    let frames = 0;
    for (let refresh = 1; refresh <= rate * 100; refresh++) {
      frames += clock.framesDue((refresh * 1000) / rate);
    }
    expect(frames).toBe(6000);
  });
}

test("a stall is not made up for", () => {
  const clock = new FrameClock();
  clock.framesDue(0);
  expect(clock.framesDue(60_000)).toBeLessThan(5);
  expect(clock.framesDue(60_016)).toBe(1);
});
