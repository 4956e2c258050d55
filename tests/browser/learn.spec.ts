import type { Game } from "./support/game.ts";
import { expect, test } from "./support/test.ts";

const expectPuzzle = (game: Game, state: string): Promise<void> =>
  expect(game.board).toHaveAttribute("data-puzzle", state);

/** The right square of a one-move puzzle, found by a visitor who asks for the answer. */
async function answerTo(game: Game, date: string): Promise<string> {
  await game.open(`puzzle=${date}`);
  await game.press("Hint");
  await game.press("Show me");
  return String(await game.page.locator(".best").getAttribute("data-square"));
}

test("a puzzle is missed, answered on the board, and then solved @main-flow", async ({
  game,
  page,
}) => {
  const right = await answerTo(game, "2027-01-04");
  await game.reload();
  await expectPuzzle(game, "open");
  const marks = await page.locator(".mark").count();
  await page.locator(`[data-square]:not([aria-disabled], [data-square=${right}])`).first().click();
  await expectPuzzle(game, "missed");
  await expect(page.locator(".mark")).toHaveCount(marks + 2);
  await game.press("Try again");
  await game.click(right);
  await expectPuzzle(game, "solved");
  await expect(game.status).toContainText(/wins \d+% and loses \d+%/);
  await game.press("Close");
  await expect(game.status).toHaveText("Your turn, X.");
  await expect(page).not.toHaveURL(/puzzle/);
});

test("the streak goes on across midnight and a change of time zone", async ({ game, page }) => {
  const saturday = await answerTo(game, "2027-01-09");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const devtools = await page.context().newCDPSession(page);
  const visit = async (moment: string, timezoneId: string): Promise<void> => {
    await devtools.send("Emulation.setTimezoneOverride", { timezoneId: "" });
    await devtools.send("Emulation.setTimezoneOverride", { timezoneId });
    await page.clock.setFixedTime(moment);
    await game.open("puzzle=daily");
  };
  await page.evaluate(() => {
    const name = "daily-2027-01-08";
    localStorage.setItem(
      `tricky-tic-tac-toe/preference/${name}`,
      `2 5 preference ${name} on-the-day`,
    );
  });
  await visit("2027-01-08T14:59:00Z", "Asia/Tokyo");
  await expect(page.locator(".panel")).toContainText("Jan 8, 2027 · Streak: 1 day");
  await visit("2027-01-08T15:01:00Z", "Asia/Tokyo");
  await game.click(saturday);
  await game.press("Share");
  await expect(game.status).toContainText("Copied");
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toMatch(
    /^Tricky Tic-Tac-Toe 2027-01-09 🟩 Streak: 2 days \S+#len=14&puzzle=2027-01-09$/,
  );
  await visit("2027-01-09T02:00:00Z", "America/Los_Angeles");
  await expect(page.locator(".panel")).toContainText("Jan 8, 2027 · Streak: 2 days");
  await visit("2027-01-11T20:00:00Z", "America/Los_Angeles");
  await expect(page.locator(".panel")).toContainText("Streak: 0 days");
});

test("a lesson is played on the board, from the first screen’s one entry", async ({ game }) => {
  await game.open();
  await game.press("Puzzles and lessons");
  await game.press("Make a fork");
  await game.click("a3");
  await game.page.locator("[data-square]:not([aria-disabled])").first().waitFor();
  await game.click((await game.marks())[4] === "." ? "a2" : "b3");
  await expectPuzzle(game, "solved");
  await game.press("Next");
  await expectPuzzle(game, "open");
});

test("two machines are stepped, and run a hundred games", async ({ game, page }) => {
  await game.open();
  await game.press("Puzzles and lessons");
  await game.press("Watch machines");
  await game.press("One move");
  await expect(page.locator(".mark")).toHaveCount(1);
  await page.getByLabel("Player O").selectOption("Perfect");
  await game.press("100 games");
  await expect(page.locator(".results b")).toHaveText(["0", "100", "0"]);
  await expect(page.locator(".openings > svg .centre")).toHaveAttribute("d", /^M( \d+ \d+){10}$/);
});

test("a puzzle link with no such date names the cause", async ({ game, page, site }) => {
  await page.goto(`${site.url}#puzzle=2027-02-30`);
  await expect(game.alert).toContainText("“puzzle=2027-02-30” is not valid");
});
