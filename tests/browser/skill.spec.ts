import { expect, test } from "./support/test.ts";

test("a game ends with a dot for each real choice, and a dot opens its turn @main-flow", async ({
  game,
  page,
}) => {
  // X's first move is no choice, as every square draws. Its third throws the draw away.
  await game.open("vs=perfect&moves=a1.b2.c3.b1.c1.b3");
  const skill = page.locator("[data-skill]");
  await expect(skill).toHaveAttribute("data-choices", "1");
  await expect(skill).toHaveAttribute("data-cost", "1.000000");
  await skill.getByRole("button", { name: /Turn .?5.*Big mistake/ }).click();
  await expect(page.locator("[data-review]")).toHaveAttribute("data-shown-turn", "5");
  await page.goBack();
  await expect(skill).toBeVisible();
});

test("in vanishing the dots come from the worker, and each mark has its age", async ({
  game,
  page,
}) => {
  await game.open("game=vanishing&vs=first&moves=b2.a1.c1.b1");
  await game.click("a3");
  await expect(page.locator("[data-skill] button").first()).toBeVisible();
  for (const [square, age] of Object.entries({ b2: 1, c1: 2, a3: 3, a1: 1, b1: 2 })) {
    const cell = page.locator(`[data-square=${square}]`);
    await expect(cell).toHaveAttribute("data-age", `${age}`);
    await expect(cell).toHaveAccessibleName(new RegExp(`number .?${age}.? from the oldest`));
  }
});

test("the choice of opponents shows the player's skill among the machines", async ({
  game,
  page,
}) => {
  await game.open("vs=first");
  await game.click("b2 c1 a3");
  await game.expectOutcome("x");
  await game.reload();
  await page.locator("[data-opponent]").click();
  await expect(game.dialog.locator(".rating strong")).toHaveText("100");
  await expect(game.dialog.locator(".rating")).toContainText(/You play like .?Perfect/);
  await expect(game.dialog.locator(".scale .face")).toHaveCount(5);
});

test("the rival plays, moves up after a win, and can be set by hand", async ({ game, page }) => {
  const rival = page.locator("[data-opponent=rival]");
  await game.open("size=7&line=4&vs=rival&strength=6&moves=a1.a7.b1.c7.c1.g7");
  await expect(rival).toHaveAttribute("data-strength", "6");
  await game.click("d1");
  await game.press("Play again");
  await expect(rival).toHaveAttribute("data-strength", "7");
  await rival.click();
  await game.dialog.getByRole("slider").fill("12");
  await game.press("Close");
  await game.untilClosed();
  await game.click("d4");
  await expect.poll(() => game.moves()).toMatch(/^d4\.\w+$/);
  expect((await game.link()).get("strength")).toBe("12");
});

test("a puzzle in another game shows its rules, and a finished lesson is one tap away", async ({
  game,
  page,
}) => {
  await game.open("game=misere&tricky=50&moves=b2&ask=best");
  await expect(page.locator(".panel")).toContainText("Here a line is bad!");
  await game.open("lesson=7&step=2");
  await game.click("a1");
  await game.press("Back");
  await page.getByRole("button", { name: /7.*Fork in a storm/ }).click();
  await expect(page.locator("[data-lesson]")).toHaveAttribute("data-step", "1");
});

test("with no clipboard, the daily puzzle's result is shown with its link", async ({
  game,
  page,
}) => {
  await game.open("puzzle=2027-01-04");
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", {}));
  await game.press("Hint");
  await game.press("Show me");
  await page.locator("[data-best]").click();
  await game.press("Share");
  await expect(game.dialog.getByRole("textbox")).toHaveValue(/2027-01-04 💡 .*puzzle=2027-01-04/);
});
