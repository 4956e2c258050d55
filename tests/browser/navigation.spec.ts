// tests/page/walk.rs tries these in every order. Here they meet a real browser's history.
import { expect, test } from "./support/test.ts";

test("Back closes a dialog, and a closed one leaves Back as it was @main-flow", async ({
  game,
  page,
}) => {
  await game.open("vs=friend&moves=b2");
  await game.fromMenu("Your games");
  expect(await page.evaluate("navigation.canGoBack")).toBe(true);
  await page.goBack();
  await game.untilClosed();
  await game.expectMarks("... .x. ...");
  await game.choose("First");
  await game.click("c3");
  await expect(page).toHaveURL(/vs=first.*moves=c3\.a1$/);
  // No entry of this site lies behind, so Back would leave it.
  expect(await page.evaluate("navigation.canGoBack")).toBe(false);
});

test("a dialog outlasts a reload, and its old entry never changes the game", async ({
  game,
  page,
}) => {
  await game.open("vs=friend&moves=b2.c1");
  await game.press("Menu");
  await game.reload();
  await expect(game.button("Your games")).toBeVisible();
  await page.keyboard.press("Escape");
  await game.untilClosed();
  await game.press("Undo");
  await game.click("a1 c3");
  await page.goForward();
  await expect(game.button("Your games")).toBeVisible();
  await page.goBack();
  await game.untilClosed();
  await game.expectMarks("o.. .x. ..x");
  await expect(game.board).toHaveAttribute("data-seat", "both");
  await expect(page).toHaveURL(/moves=b2\.a1\.c3$/);
});

test("Back from a second try is the review, and then the game @main-flow", async ({
  game,
  page,
}) => {
  await game.open("vs=perfect&tricky=50&moves=b1-c1.b2-c3.c1-b2.a1-c2.a2.b2.b3.c3");
  await game.press("Review");
  await game.press("Previous turn");
  await game.click("c3");
  await game.press("Try this turn again");
  await expect.poll(() => game.moves()).toBe("b1-c1.b2-c3.c1-b2.a1-c2.a2.b2");
  await game.reload();
  await page.goBack();
  await expect(page.locator("[data-review]")).toHaveAttribute("data-shown-turn", "7");
  await page.goBack();
  await expect(game.analysis).toHaveCount(0);
  await game.expectOutcome("o");
});

test("the list of games comes back at the same row", async ({ game, page }) => {
  await game.open("vs=friend");
  const squares = ["a3", "b3", "c3", "c2"];
  for (const rules of ["", "&tricky=50", "&game=misere"]) {
    for (const last of squares) await game.paste(`vs=friend&moves=a1.${last}.b1.b2.c1${rules}`);
  }
  await game.fromMenu("Your games");
  await game.press("All games");
  const row = game.dialog.locator("li").nth(10);
  await row.getByRole("button", { name: "Review" }).click();
  await game.press("Close");
  await expect(row).toBeInViewport();
  await expect(row.getByRole("button", { name: "Review" })).toBeFocused();
  await row.getByRole("button", { name: "Delete" }).click();
  await page.keyboard.press("Escape");
  await expect(row).toBeInViewport();
  await row.getByRole("button", { name: "Delete" }).click();
  await game.press("Delete");
  await expect(game.dialog.locator("li")).toHaveCount(11);
  await expect(row).toBeInViewport();
  await page.keyboard.press("Escape");
  await expect(game.button("All games")).toBeFocused();
  await page.keyboard.press("Escape");
  await game.untilClosed();
  await expect(game.button("Menu")).toBeFocused();
});

test("a lesson, two machines and the variations are there after a reload", async ({
  game,
  page,
}) => {
  await game.open("lesson=2");
  await game.press("Skip");
  await game.reload();
  await expect(page.locator("[data-lesson='2']")).toHaveAttribute("data-step", "2");

  await game.open("learn=watch");
  await page.getByLabel("Player O").selectOption("Perfect");
  await game.press("100 games");
  await expect(page.locator(".results b")).toHaveText(["0", "100", "0"]);
  await game.reload();
  await expect(page.locator(".results b")).toHaveText(["0", "100", "0"]);
  await expect(page.getByLabel("Player O")).toHaveValue("Perfect");

  await game.open("moves=b2&analyse=on");
  for (const square of ["a1", "b1", "c1"]) {
    await game.click(square);
    await page.keyboard.press("ArrowLeft");
  }
  await game.reload();
  await expect(page.locator(".turns .turns b")).toHaveText(["2. O a1", "2. O b1", "2. O c1"]);
});
