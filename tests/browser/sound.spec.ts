import { expect, test } from "./support/test.ts";

/** The context of each note that has been played. */
declare const played: AudioContext[];

test.beforeEach(async ({ page }) => {
  await page.addInitScript(() => {
    Object.assign(window, { played: [] });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      played.push(this.context as AudioContext);
      start.call(this, when);
    };
  });
});

test("sound comes back after the system closes its context", async ({ game, page }) => {
  const closed = () => page.evaluate(() => played.map(({ state }) => state === "closed"));
  await game.open("vs=friend");
  await game.click("b2");
  await expect.poll(closed).toEqual([false]);
  await page.evaluate(() => played[0]?.close());
  await game.click("a1");
  await expect.poll(closed).toEqual([true, false]);
});

test("the sound device is opened only once the browser has found it", async ({ game, page }) => {
  await game.openWithClockStopped("vs=friend");
  const finish = await page.evaluateHandle(() => {
    let finish = (): void => {};
    const listing = new Promise<MediaDeviceInfo[]>((resolve) => (finish = () => resolve([])));
    navigator.mediaDevices.enumerateDevices = () => listing;
    return finish;
  });
  await game.click("b2");
  await game.expectMarks("... .x. ...");
  await page.clock.runFor(1000);
  expect(await page.evaluate(() => played.length)).toBe(0);
  await finish.evaluate((finish) => finish());
  await expect.poll(() => page.evaluate(() => played.length)).toBe(1);
});

test("sound plays where the devices cannot be listed", async ({ game, page }) => {
  await game.open("vs=friend");
  await page.evaluate(() => Object.defineProperty(navigator, "mediaDevices", { value: undefined }));
  await game.click("b2");
  await expect.poll(() => page.evaluate(() => played.length)).toBe(1);
});
