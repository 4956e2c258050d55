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
  [1024, 768],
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

for (const [width, height] of [
  [320, 568],
  [667, 375],
] as const) {
  test(`wordy languages fit ${width} by ${height}, in each game`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    for (const language of ["en", "fr", "ru"]) {
      await game.open(`lang=${language}`);
      const box = await game.board.boundingBox();
      const name = page.locator("[data-opponent] b");
      expect(await name.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
      for (const link of [
        "game=vanishing&tricky=50&moves=a1.b1.c1.b2.a2.c2.b3-a3.a3-c3",
        "size=7&line=4&tricky=50&moves=d4-a1.c3-d4",
        "moves=a1.b2.c3.b1.c1.b3",
      ]) {
        await game.paste(link);
        const overflow = page.evaluate(() => document.documentElement.scrollHeight - innerHeight);
        expect([await overflow, await game.board.boundingBox()], link).toEqual([0, box]);
      }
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

test("on a tablet, no button covers the move field", async ({ game, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  for (const language of ["en", "ru"]) {
    await game.open(`lang=${language}`);
    const last = await page.locator(".toolbar button").last().boundingBox();
    const field = await game.field.boundingBox();
    expect(Number(last?.y) + Number(last?.height), language).toBeLessThan(Number(field?.y));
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
