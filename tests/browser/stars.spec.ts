import { expect, test } from "./support/test.ts";

test("a win brings a star from a machine that sulks, and the picker keeps it", async ({
  game,
  page,
}) => {
  await game.open();
  await game.choose("First");
  const chip = page.locator("[data-opponent]");
  await expect(chip).toHaveAttribute("data-stars", "0");
  for (const square of ["b2", "c1", "a3"]) {
    await game.expectTurn("x");
    await game.click(square);
  }
  await expect(chip).toHaveAttribute("data-stars", "1");
  await expect(chip.locator(".face")).toHaveClass(/sulking/);
  await expect(game.status).toContainText("You earned a star!");
  await expect(page.locator(".note")).toHaveText("Ready for a twist?Try lightning");

  // A child's second tap must not take the star away before it has landed.
  await game.click("a3");
  await expect(page.locator(".prize")).toHaveCount(1);

  await game.reload();
  await expect(page.locator(".prize")).toHaveCount(0);
  await chip.click();
  await expect(game.option("First")).toHaveAccessibleDescription("Stars: 1 of 3");
  await expect(game.option("Easy").locator(".earned")).toHaveCount(0);
});

test("the machines with a quirk stay folded until they are asked for", async ({ game, page }) => {
  await game.open();
  await page.locator("[data-opponent]").click();
  await expect(game.dialog.locator(".face:visible")).toHaveCount(5);
  await game.dialog.getByText("Machines with a quirk").click();
  await expect(game.dialog.locator(".face:visible")).toHaveCount(8);
});

test("a laptop shows the moves and the next goal, and a phone does not", async ({ game, page }) => {
  await game.open();
  await game.choose("Perfect");
  await game.click("b2");
  const [moves, goal] = [page.locator(".last-moves"), page.getByText("One draw to the next star.")];
  await expect(moves).toHaveText(/^b2[ac][13]$/);
  await expect(moves).toBeVisible();
  await expect(goal).toBeVisible();
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(moves).toBeHidden();
  await expect(goal).toBeHidden();
});
