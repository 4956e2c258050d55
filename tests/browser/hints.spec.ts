import { expect, test } from "./support/test.ts";

test("hints are off until asked for, then give one star, and then the exact odds @main-flow", async ({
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
  await expect(page.locator("[data-best]")).toHaveAttribute("data-square", "b2");
  await expect(page.locator(".grade")).toHaveCount(1);
  await expect(page.locator(".hint, .odds")).toHaveCount(0);
  await expect(page.locator(".suggestion")).toHaveText("b2 is in 4 open lines.");
  await game.flip("Numbers");
  await game.open("tricky=50");
  await expect(game.square("b2")).toHaveAccessibleName(
    "Row 2, column 2: empty, b2, best move, win 46%, lose 27%",
  );
  await expect(page.locator(".odds")).toHaveText("X wins 46% Draw 27% O wins 27%");
  await expect(page.locator(".suggestion")).toHaveText("b2 is in 4 open lines.");
});

test("classic hints say who wins and how soon", async ({ game }) => {
  await game.open("vs=friend&hints=on&moves=a1.b1.b2.c3");
  await game.flip("Numbers");
  await expect(game.square("a2")).toHaveText("wins in 2");
  await expect(game.square("a2")).toHaveAttribute("data-value", "1.000000");
  await expect(game.square("c1")).toHaveText("draw");
  await expect(game.square("c1")).toHaveAttribute("data-value", "0.000000");
  await expect(game.square("a1")).not.toHaveAttribute("data-value");
  await game.click("c1");
  await expect(game.square("a2")).toHaveText("loses");
  await expect(game.square("a2")).toHaveAttribute("data-value", "-1.000000");
});

test("each grade has a sign of its own, and the best move’s fork is drawn", async ({
  game,
  page,
}) => {
  await game.open("vs=friend&hints=on&moves=a1.b1.b2.c3");
  await expect(page.locator(".threat.x")).toHaveCount(2);
  await game.flip("Numbers");
  const sign = (name: string) => game.square(name).locator(".grade path").getAttribute("d");
  expect(await sign("a2")).not.toBe(await sign("c1"));
});

test("a finished game has no hints", async ({ game, page }) => {
  await game.open("vs=friend&hints=on&moves=a1.a2.b1.b2.c1");
  await expect(page.locator("[data-value]")).toHaveCount(0);
});

test("a hint on a large board names its threat, draws it, and explains the name", async ({
  game,
  page,
}) => {
  await game.open("size=15&vs=friend&hints=on&from=oe8.xf8.xg8.xh8.xi6.xi7");
  await expect(page.locator(".suggestion")).toContainText("i8 makes a four-three.");
  await expect(page.locator(".lines .open.x").first()).toBeAttached();
  await game.press("What does that mean?");
  await expect(game.dialog.locator("dt")).toHaveText(["a four-three", "a win by continuous fours"]);
  await page.goBack();
  await expect(page.locator("[data-best]")).toHaveAttribute("data-square", "i8");
});

test("“Why?” on a proven win plays on through a try of the defender’s", async ({ game, page }) => {
  await game.open("size=9&from=xc5.xd5.xe3.oa1&moves=e4.a9&analyse=on");
  await page.getByRole("switch", { name: "Move numbers" }).click();
  await page.locator("[data-candidate] .pill").first().click();
  await page.locator("[data-try] button").first().click();
  await expect(page.locator("[data-board] .order")).toHaveCount(4);
  await expect(page.locator("[data-try]").first()).toBeVisible();
});
