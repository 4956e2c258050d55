import { expect, test } from "./support/test.ts";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

test("a touch aims, another square moves the aim, and a second touch plays", async ({
  game,
  page,
}) => {
  await game.open("size=15&vs=friend&moves=h8");
  await game.square("c12").tap();
  await expect(page.locator(".preview")).toHaveText("Play c12");
  await game.square("i9").tap();
  await expect(page.locator(".preview")).toHaveText("Play i9");
  await expect(page.locator(".preview .target .o")).toHaveCount(1);
  await expect(page.locator(".preview .tile").first().locator(".x")).toHaveCount(1);
  await expect(game.square("i9")).toHaveAttribute("data-mark", "");
  expect(await game.moves()).toBe("h8");
  await game.square("i9").tap();
  await expect.poll(() => game.moves()).toBe("h8.i9");
  await expect(page.locator(".preview")).toHaveCount(0);
});

test("the preview is large, never covers its square, and plays it", async ({ game, page }) => {
  await game.open("size=15&vs=friend");
  const squares = ["a1", "o1", "h1", "g3", "o15"];
  for (const name of squares) {
    await game.square(name).tap();
    expect((await page.locator(".preview .target").boundingBox())?.width).toBeGreaterThan(36);
    await game.square(name).tap({ trial: true });
    await page.locator(".preview").tap();
    await expect(game.square(name)).not.toHaveAttribute("data-mark", "");
    await game.open(`size=15&vs=friend&moves=${await game.moves()}`);
  }
  expect(await game.moves()).toBe(squares.join("."));
});

test("an aim goes with a touch elsewhere, a taken square, or a change of game", async ({
  game,
  page,
}) => {
  await game.open("size=15&vs=friend&moves=h8");
  for (const drop of [
    () => game.status.tap(),
    () => game.square("h8").tap({ force: true }),
    () => game.paste("size=15&vs=friend&moves=h8.a15"),
  ]) {
    await game.square("m13").tap();
    await expect(page.locator(".preview")).toHaveCount(1);
    await drop();
    await expect(page.locator(".preview")).toHaveCount(0);
  }
  expect(await game.moves()).toBe("h8.a15");
});

test("a mouse and a key play at once, as does a touch on a large square", async ({
  game,
  page,
}) => {
  await game.open("size=15&vs=friend");
  await game.square("h8").click();
  await game.square("c12").tap();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect.poll(() => game.moves()).toBe("h8.d12");
  await game.open("size=7&line=4&vs=friend");
  await game.square("d4").tap();
  await expect.poll(() => game.moves()).toBe("d4");
});
