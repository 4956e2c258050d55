import { expect, test } from "./support/test.ts";

/** The context of each note that has been played. */
declare const played: AudioContext[];

test("sound comes back after the system closes its context", async ({ game, page }) => {
  await page.addInitScript(() => {
    Object.assign(window, { played: [] });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      played.push(this.context as AudioContext);
      start.call(this, when);
    };
  });
  const closed = () => page.evaluate(() => played.map(({ state }) => state === "closed"));
  await game.open("vs=friend");
  await game.click("b2");
  await expect.poll(closed).toEqual([false]);
  await page.evaluate(() => played[0]?.close());
  await game.click("a1");
  await expect.poll(closed).toEqual([true, false]);
});
