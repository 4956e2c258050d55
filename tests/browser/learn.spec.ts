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
  // An answer that has been seen would not count.
  await page.evaluate(() => localStorage.clear());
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
  await expect(page.locator(".panel")).toHaveText(/Jan 11, 2027Hint/);
});

test("a lesson has an address and counts its steps, and Back leads to the learn page", async ({
  game,
  page,
}) => {
  await game.open("lesson=2");
  const lesson = page.locator("[data-lesson='2'][data-steps='2']");
  await expect(lesson).toHaveAttribute("data-step", "1");
  await game.click("a3");
  await game.page.locator("[data-square]:not([aria-disabled])").first().waitFor();
  await game.click((await game.marks())[4] === "." ? "a2" : "b3");
  await expectPuzzle(game, "solved");
  await game.press("Next");
  await expect(lesson).toHaveAttribute("data-step", "2");

  await game.open();
  await game.press("Puzzles and lessons");
  await page.getByRole("button", { name: "Block a line" }).click();
  await expect(page).toHaveURL(/#lesson=1$/);
  await page.goBack();
  await expect(page.locator(".learn.home")).toBeVisible();
  await page.goBack();
  await expect(game.status).toHaveText("Your turn, X.");
});

test("two machines are stepped, and run a hundred games", async ({ game, page }) => {
  await game.open();
  await game.toBench("Watch machines");
  await game.press("One move");
  await expect(page.locator(".mark")).toHaveCount(1);
  await page.getByLabel("Player O").selectOption("Perfect");
  await game.press("100 games");
  await expect(page.locator(".results b")).toHaveText(["0", "100", "0"]);
  await game.press("100 games");
  await expect(page.locator(".results tr.draw td")).toHaveText(["200", "100%", "100%"]);
  await expect(page.locator(".results > svg .exact")).toHaveCount(3);
});

test("a puzzle link with no such date names the cause", async ({ game, page, site }) => {
  await page.goto(`${site.url}#puzzle=2027-02-30`);
  await expect(game.alert).toContainText("“puzzle=2027-02-30” is not valid");
});

test("the header has a dot until today’s puzzle is solved, and again after midnight", async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime("2027-01-04T12:00:00");
  await game.open();
  const entry = game.button("Puzzles and lessons");
  await expect(entry).toHaveAccessibleDescription("Today’s puzzle is waiting.");
  await game.click(await answerTo(game, "daily"));
  await game.press("Close");
  await expect(entry).not.toHaveAttribute("data-badge");
  await page.clock.setFixedTime("2027-01-05T00:00:01");
  await expect(entry).toHaveAttribute("data-badge");
});

test("the learn page has at most ten choices, and a set leads on to the next", async ({
  game,
  page,
}) => {
  await game.open();
  await game.press("Puzzles and lessons");
  await expect(page.locator(".learn .panel button")).toHaveCount(10);
  await page.getByRole("button", { name: /^3 in a row/ }).click();
  for (const square of ["c3", "b2", "c3", "a3", "c3"]) {
    await game.click(square);
    await game.press("Next");
  }
  await expect(game.status).toContainText("Next: 3 in a row · Block You have done them all!");
  await game.press("Next");
  await expect(page).toHaveURL(/#puzzle=classic-2$/);
});

test("a mistake from a game comes back as a puzzle", async ({ game, page }) => {
  await game.open("vs=first&side=o&moves=a1");
  await game.click("c3");
  await game.press("Puzzles and lessons");
  await page.getByRole("button", { name: "Can you get it this time?" }).click();
  await game.expectMarks("x.. ... ...");
  await game.click("b2");
  await game.press("Next");
  await expect(game.status).toContainText("Nothing to practise now.");
});
