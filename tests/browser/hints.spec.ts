import { expect, test } from "./support/test.ts";

test("hints are off until asked for, then give the exact odds @main-flow", async ({
  game,
  page,
}) => {
  await game.open("tricky=50");
  await expect(page.locator("[data-value]")).toHaveCount(0);
  await game.flip("Hints");
  for (const [name, value] of [
    ["a1", "0.145228"],
    ["b1", "0.058699"],
    ["b2", "0.194828"],
  ] as const) {
    await expect(game.square(name)).toHaveAttribute("data-value", value);
  }
  await expect(page.locator(".best")).toHaveAttribute("data-square", "b2");
  await expect(game.square("b2")).toHaveAccessibleName(
    "Row 2, column 2: empty. Best move: win 46%, lose 27%",
  );
  await expect(page.locator(".odds")).toHaveText(
    /X wins 46% Draw 27% O wins 27% Assumes perfect play/,
  );
});

test("classic hints say who wins and how soon", async ({ game }) => {
  await game.open("vs=friend&hints=on&moves=a1.b1.b2.c3");
  await expect(game.square("a2")).toHaveText("wins in 2");
  await expect(game.square("a2")).toHaveAttribute("data-value", "1.000000");
  await expect(game.square("c1")).toHaveText("draw");
  await expect(game.square("c1")).toHaveAttribute("data-value", "0.000000");
  await expect(game.square("a1")).not.toHaveAttribute("data-value");
  await game.click("c1");
  await expect(game.square("a2")).toHaveText("loses");
  await expect(game.square("a2")).toHaveAttribute("data-value", "-1.000000");
});

test("the trace of a cleared mark stays off a hint's words", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open("vs=friend&tricky=50&hints=on&moves=b2.a1-b2");
  const [trace, words] = await game
    .square("b2")
    .locator(".ghost path, .hint b")
    .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
  expect(trace.bottom).toBeLessThanOrEqual(words.top);
});

test("a finished game has no hints", async ({ game, page }) => {
  await game.open("vs=friend&hints=on&moves=a1.a2.b1.b2.c1");
  await expect(page.locator("[data-value]")).toHaveCount(0);
  await expect(page.locator(".odds")).toContainText("X wins 100%");
});
