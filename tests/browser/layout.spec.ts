import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Page } from "@playwright/test";
import { unreadable } from "./support/faults.ts";
import type { Game } from "./support/game.ts";
import { accept, test as farTest, invite, move } from "./support/remote.ts";
import { ROOT } from "./support/site.ts";
import { inEveryRemoteState, inEveryState } from "./support/states.ts";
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

/** Where the parts are that must stay put. */
function places(game: Game): Promise<unknown[]> {
  const parts = [".board", ".headline", ".toolbar"];
  return Promise.all(parts.map((part) => game.page.locator(part).boundingBox()));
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

for (const [width, height] of [
  [320, 568],
  [360, 640],
  [390, 844],
  [667, 375],
  [768, 1024],
  [1280, 720],
] as const) {
  test.describe(`at ${width} by ${height}`, () => {
    test.use({ viewport: { width, height } });
    const rules = (game: Game) => game.page.locator(".intro, .explain").filter({ visible: true });

    for (const language of ["en", "fr"]) {
      test(`a game's rules cover nothing and move nothing, in ${language}`, async ({
        game,
        page,
      }) => {
        await game.open(`lang=${language}&game=misere&vs=friend&moves=b2`);
        await game.click("a1");
        await expect(rules(game)).toHaveCount(0);
        const before = await places(game);
        await game.paste("game=ultimate&vs=friend");
        for (const part of [rules(game), page.locator(".offer button"), page.locator(".toolbar")]) {
          await expect(part).toBeInViewport({ ratio: 1 });
        }
        expect([await unreadable(page), await places(game)]).toEqual([[], before]);

        await game.click("e5");
        await expect(rules(game)).toHaveCount(0);
        expect(await places(game)).toEqual(before);

        await game.paste("game=vanishing&vs=friend&hints=on");
        await expect(page.locator(".suggestion")).toBeInViewport({ ratio: 1 });
        await expect(rules(game)).toBeInViewport({ ratio: 1 });
        expect([await unreadable(page), await places(game)]).toEqual([[], before]);
      });
    }

    test("the way back and the hint's reason can both be read", async ({ game, page }) => {
      await game.open("vs=friend");
      const before = await places(game);
      await game.flip("Hints");
      for (const change of [() => game.flip("Tricky"), () => game.chooseGame("Misère")]) {
        await game.click("b2");
        await change();
        for (const words of ["Your last game is kept.", "Go back", /open lines|make no line/]) {
          await expect(page.getByText(words)).toBeInViewport({ ratio: 1 });
        }
        expect([await unreadable(page), await places(game)]).toEqual([[], before]);
      }
    });
  });
}

farTest(
  "on a phone, a game's rules leave a friend's messages in view",
  async ({ game, visitor }) => {
    const guest = await visitor(await invite(game, "game=misere"));
    await guest.page.setViewportSize({ width: 320, height: 568 });
    await accept(guest);
    await move(game, "b2");
    await guest.expectTurn("o");
    await expect(guest.page.locator(".note .quiet")).toBeInViewport({ ratio: 1 });
    await expect(guest.button("How to play")).toBeInViewport({ ratio: 1 });
    expect(await unreadable(guest.page)).toEqual([]);
    await move(guest, "a1");
    await expect(guest.button("How to play")).toHaveCount(0);
  },
);

for (const [width, height] of [
  [320, 568],
  [568, 320],
] as const) {
  farTest(`a far game is one screen at ${width} by ${height}`, async ({ game, page, visitor }) => {
    await page.setViewportSize({ width, height });
    await inEveryRemoteState(game, visitor, async (state) => {
      const overflow = page.evaluate(() => document.documentElement.scrollHeight - innerHeight);
      expect.soft([await overflow, await unreadable(page)], state).toEqual([0, []]);
    });
  });
}

test("at 740 by 280, the game is one screen", async ({ game, page }) => {
  await page.setViewportSize({ width: 740, height: 280 });
  await game.open();
  const box = await game.board.boundingBox();
  for (const link of ["tricky=50&hints=on&moves=b2.a1.c3-a1.c1-b2", "moves=a1.b2.c3.b1.c1.b3"]) {
    await game.paste(link);
    for (const part of await page.locator(PARTS).all()) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    expect([await game.board.boundingBox(), await clashes(page)]).toEqual([box, []]);
  }
});

/** A catalogue's messages, each with its key. */
function messages(language: string): [string, string][] {
  const flatten = (key: string, value: unknown): [string, string][] =>
    typeof value === "string"
      ? [[key, value]]
      : Object.entries(Object(value)).flatMap(([name, it]) => flatten(`${key}.${name}`, it));
  return flatten("", JSON.parse(readFileSync(join(ROOT, `locales/${language}.json`), "utf8")));
}

for (const locale of ["fr", "ja"]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale, viewport: { width: 320, height: 568 } });

    test("at 320 px, nothing is cut off in any state", async ({ game, page }) => {
      const [english, translated] = [messages("en"), new Map(messages(locale))];
      // The only button with a number in it plays 100 games.
      const filled = (message = "") => message.replace(/{{\w+}}/, "100");
      game.matches = (label) => {
        const keys = english.filter(([, message]) => filled(message) === label);
        const names = keys.map(([key]) => filled(translated.get(key)).replace(/[?\s]/g, "."));
        return new RegExp(`^(${names.join("|")})$`);
      };
      await inEveryState(game, async (state) => {
        await expect(page.locator("html")).toHaveAttribute("lang", locale);
        expect.soft(await unreadable(page), state).toEqual([]);
      });
    });
  });
}

for (const [width, height] of [
  [320, 568],
  [360, 780],
  [390, 844],
] as const) {
  test(`at ${width} by ${height}, no language's ending or rules move the board`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const file of readdirSync(join(ROOT, "locales"))) {
      await game.open(`lang=${basename(file, ".json")}&vs=friend&moves=b2`);
      const board = page.locator(".board");
      const box = await board.boundingBox();
      for (const link of ["game=ultimate&vs=first", "moves=a1.b2.c3.b1.c1.b3"]) {
        await game.paste(link);
        expect
          .soft([await unreadable(page), await board.boundingBox()], `${file} ${link}`)
          .toEqual([[], box]);
      }
    }
  });
}

test("on a laptop, the odds stay beside an offer", async ({ game, page }) => {
  await game.open("vs=friend&moves=b2");
  await game.flip("Hints");
  await game.flip("Numbers");
  await game.flip("Tricky");
  await expect(game.button("Go back")).toBeVisible();
  await expect(page.locator(".odds")).toBeVisible();
  expect(await unreadable(page)).toEqual([]);
});

test("at 320 px, an arrow shows that the opponent can be changed", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const link of ["vs=blocker", "vs=peacemaker&lang=ru", "vs=friend"]) {
    await game.open(link);
    const chip = page.locator("[data-opponent]");
    await expect(chip.locator(".more")).toBeInViewport({ ratio: 1 });
    expect(await chip.evaluate((it) => it.scrollWidth - it.clientWidth), link).toBe(0);
  }
});

test("on a phone, a review shows that there is more below, until its end", async ({
  game,
  page,
}) => {
  const footWith = async (style: string): Promise<Buffer> => {
    // The page's policy would refuse a style element.
    await page.evaluate(async (style) => {
      document.adoptedStyleSheets = [await new CSSStyleSheet().replace(style)];
    }, style);
    return page.screenshot({ clip: { x: 180, y: 660, width: 30, height: 60 }, caret: "initial" });
  };
  const showsArrow = async (): Promise<boolean> =>
    !(await footWith(".analysis::after { opacity: 0 }")).equals(await footWith(""));
  await page.setViewportSize({ width: 390, height: 720 });
  await game.open("moves=a1.b2.c3.b1.c1.b3");
  await game.press("See why");
  await expect(game.analysis.locator(".summary")).toBeInViewport({ ratio: 1 });
  await expect(game.analysis.locator(".graph")).toBeInViewport();
  expect(await showsArrow()).toBe(true);
  await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
  expect(await showsArrow()).toBe(false);
});

test("a review's verdict moves nothing as it arrives", async ({ game, page, site }) => {
  const parts = [".headline", ".steps .forward", ".steps .again", ".summary", ".graph"];
  const boxes = () => Promise.all(parts.map((part) => page.locator(part).boundingBox()));
  await page.setViewportSize({ width: 390, height: 844 });
  const release = site.hold(/^search_bg/);
  await game.open("size=15&vs=friend&moves=a1.h8.b1.h9.c1.h10.d1.h11.o15.h12");
  await game.press("See why");
  const before = await boxes();
  release();
  await game.button("Show me").waitFor();
  expect(await boxes()).toEqual(before);
});
