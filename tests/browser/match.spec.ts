import { expect, test } from "./support/test.ts";

test.use({ viewport: { width: 360, height: 640 } });

test("two people name themselves and play a match to its end", async ({ game, page }) => {
  await game.open();
  await page.locator("[data-opponent]").click();
  await game.option("Same device").click();
  await page.getByLabel("Name for X").fill("Ann");
  await page.getByLabel("Name for O").fill("Bo");
  await game.press("First to 2");
  await game.untilClosed();

  await game.click("a1 b1");
  for (const help of [game.button("Undo"), page.getByRole("switch", { name: "Hints" })]) {
    await expect(help).toBeDisabled();
  }
  await game.click("a2 b2 a3");
  // The second tap of a double one lands on "New game".
  await game.button("Next game").dblclick({ position: { x: 20, y: 20 } });
  await game.reload();
  await game.expectScore("1 0 0");
  await expect(game.status).toContainText("Bo’s turn.");

  await game.click("c3 a1 b1 a2 c1 a3");
  await expect(game.status).toContainText("Ann wins the match!");
  await game.press("Play again");
  await game.expectScore("0 0 0");
});
