import { endlessLink, expect, test } from "./support/test.ts";

const LOST = "vs=blocker&moves=a1.b2.c3.b1.c1.b3";

test("the review names the costliest move, and offers it again @main-flow", async ({ game }) => {
  await game.open(LOST);
  await expect(game.dialog).toHaveCount(0);
  await game.press("Review");
  await expect(game.dialog.locator(".summary")).toHaveText(
    "Your third move cost you most: b3 was better. It would have blocked a line.",
  );
  await game.press("5. X c1");
  await expect(game.dialog.locator(".caption")).toContainText(
    "Turn 5: You played c1. b3 was better.",
  );
  await expect(game.dialog.locator(".mark")).toHaveCount(5);
  await game.press("Try this turn again");
  await expect(game.dialog).toHaveCount(0);
  await game.expectMarks("xo. .o. ..x");
  await game.expectTurn("x");
});

test("stepping through leaves the game alone, and Escape gives the focus back", async ({
  game,
  page,
}) => {
  await game.open(LOST);
  await game.press("Review");
  const dot = await game.dialog.locator(".graph .shown").getAttribute("d");
  for (let turn = 0; turn < 6; turn++) await game.press("Previous turn");
  await expect(game.dialog.locator(".caption")).toHaveText("The empty board.");
  await expect(game.button("Previous turn")).toBeDisabled();
  await expect(game.dialog.locator(".graph .shown")).not.toHaveAttribute("d", String(dot));
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Escape");
  await expect(game.button("Review")).toBeFocused();
  await game.expectOutcome("o");
});

test("opening, skill and luck add up to the result as shown", async ({ game }) => {
  await game.open("tricky=50&moves=b1.b2-b2.a1.c1-c1.c1");
  await game.press("Review");
  await expect(game.dialog.locator(".summary")).toContainText("Luck was on your side.");
  const cells = await game.dialog.locator(".ledger td").allTextContents();
  const points = cells.map((text) => Number(text.replace("−", "-")));
  expect([points[0], points.pop()]).toEqual([19, 100]);
  expect(points.reduce((sum, part) => sum + part)).toBe(100);
});

test("only a tricky game's review speaks of luck", async ({ game }) => {
  await game.open(LOST);
  await game.press("Review");
  await expect(game.dialog).toContainText("Skill");
  await expect(game.dialog).not.toContainText(/luck|strike/i);
  await game.open(`${LOST}&tricky=50`);
  await game.press("Review");
  const headings = game.dialog.locator(".turns thead th");
  await expect(headings).toHaveText(["Turn", "Skill", "Strike", "Luck", "Total"]);
});

test("a very long game is reviewed a page at a time", async ({ game }) => {
  await game.open(endlessLink(10_000));
  await game.press("Review");
  await expect(game.button("10000. O a1")).toBeVisible();
  expect(await game.dialog.locator(".turns tbody tr").count()).toBeLessThanOrEqual(30);
});
