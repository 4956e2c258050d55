import type { Page } from "@playwright/test";
import { expect, test } from "./support/test.ts";

const PARTS = "[data-board], [role=status], [data-score], .tricky, .buttons, .masthead";

/** The parts that overlap another, or that are cut off at the side. */
function clashes(page: Page): Promise<string[]> {
  return page.locator(`${PARTS}, [role=alert]`).evaluateAll((parts) =>
    parts
      .filter((part) => {
        const a = part.getBoundingClientRect();
        const overlaps = (other: Element, b = other.getBoundingClientRect()): boolean =>
          other !== part &&
          Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
          Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
        const isCutOff = a.right > innerWidth || part.scrollWidth > part.clientWidth + 1;
        return isCutOff || parts.some((other) => overlaps(other));
      })
      .map((part) => part.className),
  );
}

for (const [width, height] of [
  [320, 568],
  [568, 320],
  [844, 390],
  [768, 1024],
  [1920, 1080],
] as const) {
  test(`the game is one screen at ${width} by ${height}`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.open();
    const box = await game.board.boundingBox();
    expect(box?.width).toBeGreaterThan(0.7 * Math.min(width, height));
    for (const link of ["tricky=50&hints=on&moves=b2.a1.c3-a1.c1-b2", "moves=a1.b2.c3.b1.c1.b3"]) {
      await game.paste(link);
      for (const part of await page.locator(PARTS).all()) {
        await expect(part).toBeInViewport({ ratio: 1 });
      }
      expect([await game.board.boundingBox(), await clashes(page)]).toEqual([box, []]);
    }
  });
}

test("at 1280 by 720 the promised controls stay in view after a result", async ({ game, page }) => {
  await game.open("moves=a1.b2.c3.b1.c1.b3");
  const buttons = ["New game", "Undo", "Redo", "Review", "Copy link"].map((it) => game.button(it));
  for (const control of [...buttons, game.field, page.getByRole("switch", { name: "Tricky" })]) {
    await expect(control).toBeInViewport({ ratio: 1 });
  }
});

test("a large font cuts nothing off", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open("tricky=50&moves=b2.a1-b2");
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "32px"));
  expect(await clashes(page)).toEqual([]);
});

test("an alert covers nothing, and Escape dismisses it", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open("moves=b2.b2");
  await expect(game.alert).toBeInViewport({ ratio: 1 });
  expect(await clashes(page)).toEqual([]);
  await page.keyboard.press("Escape");
  await expect(game.alert).toHaveCount(0);
});
