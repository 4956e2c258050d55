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

test("the preview’s neighbours move the aim, and its button plays", async ({ game, page }) => {
  await game.open("size=15&vs=friend");
  await game.square("o15").tap();
  await page.locator(".preview .tile").first().tap();
  await expect(game.square("n14")).toHaveClass(/aimed/);
  await page.locator(".preview .tile").first().click();
  await expect(game.square("m13")).toHaveAccessibleName("Row 13, column 13: empty, m13");
  await expect(game.square("m13")).toHaveAccessibleDescription("Play m13");
  await expect(page.locator("[data-mark=x]")).toHaveCount(0);
  await page.locator(".preview button").tap();
  await expect.poll(() => game.moves()).toBe("m13");
});

for (const [width, height] of [
  [320, 568],
  [360, 640],
  [390, 844],
  [568, 320],
  [844, 390],
] as const) {
  test(`the preview hides none of the board at ${width} by ${height}`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    for (const place of ["vs=friend", "analyse=on"]) {
      await game.open(`size=15&moves=h8&${place}`);
      await game.square("i9").tap();
      await expect(page.locator(".preview")).toBeInViewport({ ratio: 1 });
      for (const corner of ["a1", "o1", "a15", "o15"]) await game.square(corner).tap();
      await expect(page.locator(".preview")).toHaveText("Play o15");
    }
  });
}

test("an aim goes with a touch elsewhere, a key, a taken square, or a change of game", async ({
  game,
  page,
}) => {
  await game.open("size=15&vs=friend&moves=h8");
  // Each has its own square, since two quick taps on one would be a double tap.
  for (const [square, drop] of [
    ["m13", () => game.status.tap()],
    ["c3", () => page.keyboard.press("Escape")],
    ["m3", () => game.square("h8").tap({ force: true })],
    ["c13", () => game.paste("size=15&vs=friend&moves=h8.a15")],
  ] as const) {
    await game.square(square).tap();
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

test("Back cancels an aim, and a move leaves no entry behind", async ({ game, page }) => {
  await game.open("size=15&vs=friend&moves=h8");
  await game.square("c12").tap();
  await expect(page.locator(".preview")).toHaveCount(1);
  await page.goBack();
  await expect(page.locator(".preview")).toHaveCount(0);
  await game.square("i9").tap();
  await game.square("i9").tap();
  await expect(page).toHaveURL(/moves=h8\.i9$/);
  expect(await game.depth()).toBe(0);
});

test("a pen aims, and so does a touch while a position is set up", async ({ game, page }) => {
  await game.open("size=15&vs=friend");
  await game.square("c12").dispatchEvent("pointerdown", { pointerType: "pen" });
  await game.square("c12").dispatchEvent("click");
  await expect(page.locator(".preview")).toHaveText("Play c12");

  await game.open("size=15&analyse=on");
  await game.button("Set up a position").tap();
  for (const mark of ["x", "o"]) {
    await game.square("h8").tap();
    await expect(page.locator(".preview")).toHaveText("Change h8");
    await expect(page.locator(`.preview .target .${mark}`)).toHaveCount(1);
    await game.square("h8").tap();
    await expect(game.square("h8")).toHaveAttribute("data-mark", mark);
  }
});
