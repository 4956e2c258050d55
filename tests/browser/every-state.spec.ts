// Reaching a state costs more than checking it, so each walk checks it in several ways.

import { misfits, unreadable, violations } from "./support/faults.ts";
import { inEveryState } from "./support/states.ts";
import { expect, test } from "./support/test.ts";

test.slow();

test("on wide screens, nothing is cut off or too small, and axe finds nothing", async ({
  game,
  page,
}) => {
  const LOWEST = { width: 740, height: 280 };
  await page.setViewportSize(LOWEST);
  await inEveryState(game, async (state) => {
    expect.soft(await unreadable(page), `${state}, at 740 by 280`).toEqual([]);
    await page.setViewportSize({ width: 640, height: 360 });
    expect.soft(await misfits(page), `${state}, at 200% zoom`).toEqual([]);
    await page.setViewportSize({ width: 1280, height: 720 });
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
      expect.soft(await violations(page), `${state}, ${colorScheme}`).toEqual([]);
    }
    await page.setViewportSize(LOWEST);
  });
});

test("at 320 px, nothing is cut off with fonts at 150%, or too small without", async ({
  game,
  page,
}) => {
  const devtools = await page.context().newCDPSession(page);
  const setFont = async (standard: number): Promise<void> => {
    await devtools.send("Page.setFontSizes", { fontSizes: { standard } });
    await expect(page.locator("html")).toHaveCSS("font-size", `${standard}px`);
  };
  await page.setViewportSize({ width: 320, height: 568 });
  await setFont(24);
  await inEveryState(game, async (state) => {
    await expect(page.locator("html")).toHaveCSS("font-size", "24px");
    expect.soft(await unreadable(page), `${state}, with fonts at 150%`).toEqual([]);
    await setFont(16);
    expect.soft(await misfits(page), state).toEqual([]);
    await setFont(24);
  });
});
