import { violations } from "./support/faults.ts";
import { test as farTest } from "./support/remote.ts";
import { inEveryRemoteState } from "./support/states.ts";
import { expect, test } from "./support/test.ts";

farTest("axe finds nothing in a game with a friend far away", ({ game, page, visitor }) =>
  inEveryRemoteState(game, visitor, async (state) =>
    expect(await violations(page), state).toEqual([]),
  ),
);

test("Tab reaches every control, and shows where it is", async ({ game, page }) => {
  await game.open("tricky=50&moves=b2.a1");
  const stops = await page.locator("button:not([tabindex='-1']), input").all();
  for (const stop of stops) {
    await page.keyboard.press("Tab");
    await expect(stop).toBeFocused();
    await expect(stop).toHaveCSS("outline-style", "solid");
    await expect(stop).toBeInViewport();
  }
  expect(stops.length).toBeGreaterThan(12);
});

test("in forced colours, marks and the winning line stand out", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await game.open("vs=friend&moves=a1.a2.b1.b2.c1");
  const style = (selector: string, property: string): Promise<string> =>
    page
      .locator(selector)
      .first()
      .evaluate((element, name) => getComputedStyle(element).getPropertyValue(name), property);
  const text = await style("body", "color");
  expect([await style(".mark.x", "stroke"), await style(".mark.o", "stroke")]).toEqual([
    text,
    text,
  ]);
  expect(await style(".lines .ending", "stroke")).not.toBe(await style("body", "background-color"));
});
