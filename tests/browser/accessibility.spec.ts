import type { Page } from "@playwright/test";
import axe from "axe-core";
import { test as farTest } from "./support/remote.ts";
import { inEveryRemoteState, inEveryState } from "./support/states.ts";
import { expect, test } from "./support/test.ts";

async function violations(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { run } = (window as unknown as { axe: typeof axe }).axe;
    const found = await run({ rules: { "target-size": { enabled: true } } });
    return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
  });
}

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing in any state, ${colorScheme}`, async ({ game, page }) => {
    await page.emulateMedia({ colorScheme });
    await inEveryState(game, async (state) => expect(await violations(page), state).toEqual([]));
  });
}

farTest("axe finds nothing in a game with a friend far away", ({ game, page, visitor }) =>
  inEveryRemoteState(game, visitor, async (state) =>
    expect(await violations(page), state).toEqual([]),
  ),
);

for (const [screen, width, height] of [
  ["320 px wide", 320, 568],
  ["at 200% zoom", 640, 360],
] as const) {
  test(`${screen}, nothing overflows and targets are 44 px`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await inEveryState(game, async (state) => {
      const faults = await page.evaluate(() => {
        const all = (selector: string): Element[] => [...document.querySelectorAll(selector)];
        const isSmall = (target: Element): boolean => {
          const box = (target.closest("label") ?? target).getBoundingClientRect();
          return box.width > 0 && Math.min(box.width, box.height) < 44;
        };
        return [
          ...all("html, dialog, .toolbar button").filter(
            (box) => box.scrollWidth > box.clientWidth,
          ),
          ...all("button:not(.large .cell), input").filter(isSmall),
        ].map((element) => element.outerHTML.slice(0, 200));
      });
      expect(faults, state).toEqual([]);
    });
  });
}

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
