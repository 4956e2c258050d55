import type { Page } from "@playwright/test";
import axe from "axe-core";
import type { Game } from "./support/game.ts";
import { ALMOST_WON, expect, test } from "./support/test.ts";

/** Each state of the page: its link, and the steps that reach it. */
const STATES: Record<string, [string, ((game: Game) => Promise<void>)?]> = {
  "a new game": ["vs=blocker"],
  "hints and a strike": ["vs=friend&tricky=50&hints=on&moves=b2.a1-b2"],
  "a refused move": ["vs=friend", (game) => game.page.keyboard.type("z9\n")],
  "the way back": ["vs=friend&moves=b2", (game) => game.flip("Tricky")],
  "a win": [ALMOST_WON, (game) => game.click("c1")],
  "the largest board": [
    "size=11&vs=friend&hints=on&moves=f6.g7",
    (game) => game.page.locator(".best").first().waitFor(),
  ],
  "the review": [
    "tricky=50&moves=a1.b2.c3.b1.c1.b3",
    async (game) => {
      await game.press("See why");
      await game.page.getByText("Show the points").click();
    },
  ],
  "the games": [
    "tricky=50",
    async (game) => {
      await game.press("Classic");
      await game.page.getByText("Custom board").click();
    },
  ],
  "the opponents": ["vs=blocker", (game) => game.page.locator("[data-opponent]").click()],
  "the friends’ names": ["vs=friend", (game) => game.page.locator("[data-opponent]").click()],
  "the menu": ["vs=friend", (game) => game.press("Menu")],
  "the question before a reset": ["vs=friend", (game) => game.fromMenu("Reset score")],
  "past games": ["vs=friend", (game) => game.fromMenu("Past games")],
  "an invitation": ["vs=remote", (game) => game.button("Create invitation").waitFor()],
  "a game’s explanation": ["game=vanishing&vs=friend&moves=a1.a2.b1.b2.c3"],
  ultimate: ["game=ultimate&vs=friend&from=xa1.xb1.xc1&first=o&moves=f4"],
  "the backup": ["vs=friend", (game) => game.fromMenu("Backup")],
  "the link to copy": [
    "vs=friend",
    async (game) => {
      await game.page.evaluate(() => Object.defineProperty(navigator, "clipboard", {}));
      await game.fromMenu("Send this game");
      await game.dialog.getByRole("textbox").waitFor();
    },
  ],
};

async function inEveryState(game: Game, check: (state: string) => Promise<void>): Promise<void> {
  for (const [state, [link, steps]] of Object.entries(STATES)) {
    await game.open(link);
    await steps?.(game);
    if (await game.page.evaluate(() => history.state === "sheet")) await game.dialog.waitFor();
    await check(state);
  }
}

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
          ...all("button:not(.large .cell), input:not(#move)").filter(isSmall),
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
