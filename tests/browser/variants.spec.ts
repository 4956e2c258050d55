import { expect, test } from "./support/test.ts";

test("vanishing shows the mark that goes next, and gives exact odds @main-flow", async ({
  game,
  page,
}) => {
  await game.open("game=vanishing&vs=friend&tricky=50&hints=on");
  await expect(game.square("b1")).toHaveAttribute("data-value", "0.164403");
  await game.paste("game=vanishing&vs=friend&moves=a1.a2.b1.b2.c3");
  await expect(page.locator("[data-vanishing]")).toHaveAccessibleName(
    "Row 1, column 1: X, a1, number 1 from the oldest, goes next",
  );
  await game.click("a3 c1");
  await game.expectMarks(".xx oo. o.x");
  await expect(game.status).toContainText("The X on a1 vanished.");
  await game.press("Undo");
  await game.expectMarks("xx. oo. o.x");
});

test("ultimate lights the board to play in, and shows where a square sends", async ({
  game,
  page,
}) => {
  const marked = (name: string): Promise<number[]> =>
    page
      .locator(".regions i")
      .evaluateAll(
        (all, name) => all.flatMap((it, index) => (it.matches(name) ? [index] : [])),
        name,
      );
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open("game=ultimate&vs=friend&from=xa1.xb1.xc1&first=o&moves=f4");
  expect([await marked(".lit"), await marked(":has(.mark.x)")]).toEqual([[2], [0]]);
  expect((await game.square("g3").boundingBox())?.width).toBeGreaterThan(34);
  await game.square("g3").hover();
  await expect.poll(() => marked(".next")).toEqual([6]);
  await expect(game.square("g3")).toHaveAccessibleName(/sends to the bottom left board/);
  await game.square("g1").hover();
  await expect.poll(() => marked(".next")).toHaveLength(8);
  await game.click("e5");
  await expect(game.status).toContainText("Play in the top right board.");
  await game.expectTurn("x");
});

test("the tie-break is an option", async ({ game }) => {
  await game.open();
  await game.chooseGame("Ultimate");
  await game.press("Ultimate");
  await game.press("More boards wins");
  await expect.poll(async () => (await game.link()).get("tiebreak")).toBe("boards");
});

test("a game explains itself once, and again on request", async ({ game, page }) => {
  await game.open("game=misere");
  await expect(page.locator(".intro")).toContainText("Here a line is bad!");
  await game.click("b2");
  await game.open("game=misere");
  await expect(page.locator(".intro")).toHaveCount(0);
  await game.fromMenu("How to play");
  await expect(game.dialog).toContainText("Here a line is bad!");
});

test("where the card has no room, a button opens the rules", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open("game=misere");
  await expect(page.locator(".intro")).toBeHidden();
  await game.press("How to play");
  await expect(game.dialog).toContainText("Here a line is bad!");
});
