import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { ROOT } from "./support/site.ts";
import { ALMOST_WON, EMPTY, expect, STORAGE_KEY, test } from "./support/test.ts";

const FIXTURE = readFileSync(join(ROOT, "tests/fixtures/save-v1.txt"), "utf8");

const stored = (page: Page): Promise<Record<string, string>> =>
  page.evaluate(() => ({ ...localStorage }));

const store = (page: Page, text: string): Promise<void> =>
  page.evaluate(({ key, text }) => localStorage.setItem(key, text), { key: STORAGE_KEY, text });

test("the game, its undone turns and the settings survive @main-flow", async ({ game, page }) => {
  await game.open("vs=friend");
  await game.click("b2 a1 c3");
  await game.press("Undo");
  await game.flip("Hints");
  await game.flip("Tricky");
  for (const comeBack of [() => game.reload(), () => game.open()]) {
    await comeBack();
    await game.expectMarks("o.. .x. ...");
    await expect(page.getByRole("switch", { checked: true })).toHaveCount(2);
  }
  await game.press("Redo");
  await game.expectMarks("o.. .x. ..x");
});

test("a version 1 save opens", async ({ game, page }) => {
  await game.open();
  await store(page, FIXTURE);
  await game.open();
  await game.expectMarks("o.. ... ...");
  await game.expectScore("3 1 2");
});

test("a game scores once, and resetting the score asks first @main-flow", async ({ game }) => {
  await game.open(ALMOST_WON);
  await game.click("c1");
  await game.reload();
  await game.press("Undo");
  await game.click("c1");
  await game.expectScore("1 0 0");
  await game.press("Reset score");
  await game.press("Keep it");
  await game.expectScore("1 0 0");
  await game.press("Reset score");
  await game.press("Reset");
  await game.reload();
  await game.expectScore("0 0 0");
});

test("a past game opens in the review, and an unfinished one goes on", async ({ game }) => {
  await game.open("vs=friend&moves=b2.a1");
  await game.paste("vs=friend&moves=a1.a2.b1.b2.c1");
  await expect(game.status).toContainText("kept under Past games");
  await game.expectScore("0 0 0");
  await game.press("New game");
  await game.press("Past games");
  await expect(game.dialog.locator("li b")).toHaveText(["X won, 5 turns", "Unfinished, 2 turns"]);
  await game.dialog.getByRole("button", { name: "Review" }).first().click();
  await expect(game.dialog).toContainText("Turn 5: X played c1.");
  await game.press("Close");
  await expect(game.button("Past games")).toBeFocused();
  await game.press("Past games");
  await game.press("Continue");
  await game.expectMarks("o.. .x. ...");
});

test("two tabs lose none of each other’s results @main-flow", async ({ game }) => {
  const other = await game.otherTab();
  for (let round = 1; round <= 3; round++) {
    await game.open("vs=friend&moves=a1.a2.b1.b2");
    await other.open("vs=friend&moves=a1.a2.b1.b2.a3");
    const moment = Date.now() + 500;
    const finishTogether = (tab: typeof game, name: string): Promise<void> =>
      tab.square(name).evaluate((square: HTMLElement, moment) => {
        while (Date.now() < moment);
        square.click();
      }, moment);
    await Promise.all([finishTogether(game, "c1"), finishTogether(other, "c2")]);
    for (const tab of [game, other]) await tab.expectScore(`${round} 0 ${round}`);
  }
});

test("unreadable data is set aside, never erased", async ({ game, page }) => {
  const damaged = [FIXTURE.slice(0, 300), "[1,2]", ""];
  await game.open();
  for (const text of damaged) {
    await store(page, text);
    await game.open();
    await game.expectMarks(EMPTY);
    await game.click("b2");
    await game.expectTurn("x");
    await expect(game.alert).toContainText("could not be read");
  }
  const kept = await stored(page);
  expect([1, 2, 3].map((number) => kept[`${STORAGE_KEY}.unreadable.${number}`])).toEqual(damaged);
});

test("a newer version’s data is left as it is", async ({ game, page }) => {
  await game.open();
  await store(page, "version 2\nwho knows");
  await game.open(ALMOST_WON);
  await game.click("c1");
  await game.expectOutcome("x");
  await expect(game.alert).toContainText("newer version");
  expect(await stored(page)).toEqual({ [STORAGE_KEY]: "version 2\nwho knows" });
});

for (const cause of ["blocked", "full"]) {
  test(`with storage ${cause}, the game plays and says so`, async ({ game, page }) => {
    await page.addInitScript((cause) => {
      const refuse = (): never => {
        throw new DOMException("Refused");
      };
      if (cause === "full") Storage.prototype.setItem = refuse;
      else Object.defineProperty(window, "localStorage", { get: refuse });
    }, cause);
    await game.open(ALMOST_WON);
    await game.click("c1");
    await game.expectScore("1 0 0");
    await expect(game.alert).toHaveText(`The game cannot save: storage is ${cause}.`);
    await game.press("Dismiss");
    await game.press("New game");
    await expect(game.alert).toHaveCount(0);
  });
}
