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
  for (const comeBack of [() => game.reload(), () => game.open()]) {
    await comeBack();
    await game.expectMarks("o.. .x. ...");
    await expect(page.getByRole("switch", { name: "Hints" })).toBeChecked();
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
  await game.fromMenu("Reset score");
  await game.press("Keep it");
  await game.expectScore("1 0 0");
  await game.fromMenu("Reset score");
  await game.press("Reset");
  await game.untilClosed();
  await game.reload();
  await game.expectScore("0 0 0");
});

test("a past game opens in the review, and an unfinished one goes on", async ({ game }) => {
  await game.open("vs=friend&moves=b2.a1");
  await game.paste("vs=friend&moves=a1.a2.b1.b2.c1");
  await game.expectScore("0 0 0");
  await game.page.setViewportSize({ width: 360, height: 640 });
  await game.fromMenu("Your games");
  await expect(game.dialog.locator("li")).toHaveText([
    /X wins!.*5 turns.*20\d\d/,
    /Unfinished.*2 turns/,
  ]);
  await game.dialog.getByRole("button", { name: "Review" }).first().click();
  await expect(game.analysis).toContainText("5. X c1");
  await game.press("Close");
  await expect(game.dialog.getByRole("button", { name: "Review" })).toBeFocused();
  await game.press("Continue");
  await game.expectMarks("o.. .x. ...");
  await expect(game.board).toBeInViewport({ ratio: 1 });
});

test("a past game can be deleted, after asking, and its result stays", async ({ game }) => {
  await game.open("vs=friend&moves=b2.a1");
  await game.paste(ALMOST_WON);
  await game.click("c1");
  await game.fromMenu("Your games");
  for (const [answer, left] of [
    ["Keep it", [/X wins!/, /Unfinished/]],
    ["Delete", [/Unfinished/]],
  ] as const) {
    await game.button("Delete").first().click();
    await expect(game.dialog).toContainText("Delete this game?");
    await game.press(answer);
    await expect(game.dialog.locator("li")).toHaveText([...left]);
  }
  await game.reload();
  await game.expectMarks(EMPTY);
  await game.expectScore("1 0 0");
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
    await game.press("New game");
    await game.expectMarks(EMPTY);
    await game.click("b2");
    await game.expectTurn("x");
    await expect(game.alert).toContainText("could not be read");
  }
  const kept = await stored(page);
  expect([1, 2, 3].map((number) => kept[`${STORAGE_KEY}.unreadable.${number}`])).toEqual([
    FIXTURE.slice(0, 300).replace(/.*\n/s, ""),
    ...damaged.slice(1),
  ]);
});

test("a newer version’s data is left as it is", async ({ game, page }) => {
  await game.open();
  await store(page, "version 2\nwho knows");
  await game.open(ALMOST_WON);
  await game.click("c1");
  await game.expectOutcome("x");
  await expect(game.alert).toContainText("newer version");
  expect(await stored(page)).toMatchObject({ [STORAGE_KEY]: "version 2\nwho knows" });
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
    await game.open("puzzle=2027-01-04");
    await game.press("Hint");
    await game.press("Show me");
    await page.locator("[data-square].best").click();
    await expect(game.status).toContainText("Solved!");
    await expect(game.alert).toHaveText(`The game cannot save: storage is ${cause}.`);
    await game.open(ALMOST_WON);
    await game.click("c1");
    await game.expectScore("1 0 0");
    await expect(game.alert).toHaveText(`The game cannot save: storage is ${cause}.`);
    await expect(game.button("Your games")).toHaveCount(cause === "full" ? 1 : 0);
    await game.press("Dismiss");
    await game.press("New game");
    await expect(game.alert).toHaveCount(0);
  });
}

test("a second tab follows the first, and their game scores once", async ({ game }) => {
  await game.open(ALMOST_WON);
  const other = await game.otherTab();
  await other.open();
  await game.click("c1");
  await other.expectOutcome("x");
  await other.click("c1");
  for (const tab of [game, other]) await tab.expectScore("1 0 0");
});

test("wins made while storage is full are saved once there is room", async ({ game, page }) => {
  await game.open(ALMOST_WON);
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(`_${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await game.click("c1");
  await game.paste(ALMOST_WON);
  await game.click("c1");
  await expect(game.alert).toContainText("storage is full");
  await page.evaluate(() => localStorage.removeItem("_0"));
  const other = await game.otherTab();
  await other.open("vs=friend");
  await other.click("b2");
  await other.expectScore("2 0 0");
  await expect(game.alert).toHaveCount(0);
});

test("the browser is asked to keep its storage once a result has left the screen", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => document.body.toggleAttribute("data-asked", true);
  });
  await game.open(ALMOST_WON);
  await game.click("c1");
  await game.expectScore("1 0 0");
  await expect(page.locator("[data-asked]")).toHaveCount(0);
  await game.press("Play again");
  await expect(page.locator("[data-asked]")).toHaveCount(1);
});

test("a backup moves everything to another browser, even after an editor", async ({
  game,
  page,
}) => {
  const load = async (text: string): Promise<void> => {
    await game.fromMenu("Backup");
    const file = { name: "backup.txt", mimeType: "text/plain", buffer: Buffer.from(text) };
    await page.getByLabel("Load a backup").setInputFiles(file);
  };
  await game.open(ALMOST_WON);
  await game.click("c1");
  await game.flip("Hints");
  await game.fromMenu("Backup");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    game.press("Save a backup"),
  ]);
  const backup = readFileSync(await download.path(), "utf8");

  await page.evaluate(() => localStorage.clear());
  await game.open("vs=friend");
  for (const [text, cause] of [
    ["<html>", "not a backup"],
    ["x".repeat(10_000_001), "10 MB"],
  ] as const) {
    await load(text);
    await expect(game.alert).toContainText(cause);
    await game.press("Close");
    await game.untilClosed();
    await game.expectScore("0 0 0");
  }
  for (const text of [`\ufeff${backup.replaceAll("\n", "\r\n")}`, backup]) {
    await load(text);
    await game.untilClosed();
    await expect(game.status).toContainText("Backup loaded");
    await game.expectScore("1 0 0");
  }
  await expect(page.getByRole("switch", { name: "Hints" })).toBeChecked();
});

test("a person is renamed in the list, and is offered again by that name", async ({
  game,
  page,
}) => {
  await game.open("vs=friend&id=5&moves=a1.a2.b1.b2");
  await game.click("c1");
  await game.press("New game");
  await expect(game.button("Menu")).toHaveAttribute("data-badge", "1");
  await game.fromMenu("Your games");
  await expect(game.dialog.locator("li")).toHaveText([/You win!.*Not sent yet/]);
  await game.press("Change name");
  await page.getByLabel("Name", { exact: true }).fill("Gran");
  await game.press("Done");
  await expect(game.dialog.locator(".heading")).toHaveText(/Gran.*You 1.*Gran 0/);
  await game.press("Close");
  await page.locator("[data-opponent]").click();
  await game.option("Far away").click();
  await game.press("Gran");
  await game.expectScore("1 0 0");
});

test("an app on an iPhone’s home screen says where the games are", async ({ game, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "standalone", { value: true }));
  await game.open();
  await game.press("Bring them");
  await expect(game.dialog).toContainText("Save a backup in Safari, and load it here.");
});

test("a backup that was saved again as Windows-1252 is refused", async ({ game, page }) => {
  await game.open();
  await game.fromMenu("Backup");
  const text = "tricky-tic-tac-toe backup 2\n2 5000 preference name-x Zoë\nend 1";
  const file = { name: "backup.txt", mimeType: "text/plain", buffer: Buffer.from(text, "latin1") };
  await page.getByLabel("Load a backup").setInputFiles(file);
  await expect(game.alert).toContainText("another encoding");
});
