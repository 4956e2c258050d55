import { test as base, expect } from "@playwright/test";
import { Game } from "./game.ts";
import { Site } from "./site.ts";

type Fixtures = {
  site: Site;
  game: Game;
  /** Console errors that a test causes on purpose. Any other fails it. */
  allowedErrors: RegExp | undefined;
};

export const test = base.extend<Fixtures>({
  allowedErrors: [undefined, { option: true }],

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here.
  site: async ({}, use) => {
    const site = await Site.start();
    await use(site);
    site.stop();
  },

  game: async ({ context, page, site, allowedErrors }, use) => {
    const errors: string[] = [];
    context.on("console", (message) => {
      // A browser may still be asking for the icon when a test has left the page.
      const isOfIcon = (message.text() + message.location().url).includes("icon.svg");
      if (message.type() === "error" && !isOfIcon) errors.push(message.text());
    });
    context.on("weberror", (error) => errors.push(String(error.error())));
    await use(new Game(page, site));
    expect(errors.filter((error) => !allowedErrors?.test(error))).toEqual([]);
  },
});

export { expect };

export const LEVELS: string[] = [
  "first",
  "random",
  "blocker",
  "builder",
  "planner",
  "expert",
  "peacemaker",
  "perfect",
];
export const STORAGE_KEY = "tricky-tic-tac-toe";
export const EMPTY = "... ... ...";
/** X wins by playing c1. */
export const ALMOST_WON = "vs=friend&moves=a1.a2.b1.b2";

/** A tricky game of this many turns, each struck away as it lands. */
export function endlessLink(turns: number): string {
  return `vs=friend&tricky=50&moves=${Array(turns).fill("a1-a1").join(".")}`;
}
