import { EMPTY, expect, test } from "./support/test.ts";

test("Undo goes back to the person’s turn, and Redo replays both moves @main-flow", async ({
  game,
}) => {
  await game.open("vs=first");
  await game.click("b2");
  await game.expectMarks("o.. .x. ...");
  await game.press("Undo");
  await game.expectMarks(EMPTY);
  await game.expectTurn("x");
  await expect(game.button("Undo")).toBeDisabled();
  await game.press("Redo");
  await game.expectMarks("o.. .x. ...");
  await expect(game.button("Redo")).toBeDisabled();
});

test("the usual keys work, Redo replays strikes, and a new move ends it", async ({
  game,
  page,
}) => {
  await game.open("vs=friend&tricky=50&moves=b2.a1-b2.c3-a2");
  for (const [keys, moves] of [
    ["Control+z", "b2.a1-b2"],
    ["Meta+z", "b2"],
    ["Control+y", "b2.a1-b2"],
    ["Control+Shift+Z", "b2.a1-b2.c3-a2"],
    ["Control+z", "b2.a1-b2"],
  ] as const) {
    await page.keyboard.press(keys);
    await expect.poll(() => game.moves()).toBe(moves);
  }
  await game.click("c1");
  await expect(game.button("Redo")).toBeDisabled();
});

test("the keys leave typed text its own undo", async ({ game }) => {
  await game.open("vs=friend&moves=b2");
  await game.field.pressSequentially("c3");
  await game.field.press("Control+z");
  expect(await game.moves()).toBe("b2");
});

test("after Undo during the pause, Redo has the machine think again", async ({ game, page }) => {
  await game.openWithClockStopped("vs=first");
  await game.click("b2");
  await game.press("Undo");
  await page.clock.runFor(200);
  await game.press("Redo");
  await page.clock.runFor(200);
  await game.expectMarks("... .x. ...");
  await page.clock.runFor(2000);
  await game.expectMarks("o.. .x. ...");
});

test("Ctrl+Z works on a layout with no Latin letters", async ({ game }) => {
  await game.open("vs=friend&moves=b2");
  await game.board.dispatchEvent("keydown", { key: "я", code: "KeyZ", ctrlKey: true });
  await game.expectMarks(EMPTY);
});

for (const reducedMotion of ["reduce", "no-preference"] as const) {
  test(`Undo and a reload do not act out an old turn, with motion: ${reducedMotion}`, async ({
    game,
    page,
  }) => {
    const animated = (): Promise<string[]> =>
      page.locator(".strike, .bolt, .ghost, .vanished").evaluateAll((parts) =>
        parts
          .filter((part) => {
            const style = getComputedStyle(part, part.matches(".strike") ? "::before" : null);
            return style.animationName !== "none";
          })
          .map((part) => String(part.classList[0])),
      );
    await page.emulateMedia({ reducedMotion });
    await game.open("game=vanishing&vs=friend&tricky=50&moves=a1.a2.b1.b2.c3.a3.c2-b2.c1");
    await game.press("Undo");
    await expect(page.locator(".bolt")).toBeVisible();
    expect(await animated()).toEqual([]);
    await game.reload();
    await expect(page.locator(".bolt")).toBeVisible();
    expect(await animated()).toEqual([]);

    await game.press("Undo");
    await game.press("Redo");
    await expect.poll(animated).toEqual(["vanished", "strike", "ghost", "bolt"]);
  });
}

for (const [width, height, others] of [
  [320, 568, ["See why", "Share"]],
  [667, 375, ["See why", "Share"]],
  [1280, 720, ["Review", "Copy link"]],
] as const) {
  test(`a finished game has one Undo in view at ${width} by ${height}`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.open("vs=friend&moves=a1.a2.b1.b2.c1");
    await expect(page.locator("[aria-label=Undo]")).toHaveCount(1);
    for (const name of ["Play again", "Undo", ...others]) {
      await expect(game.button(name)).toBeInViewport({ ratio: 1 });
    }
    await game.press("Undo");
    await game.expectMarks("xx. oo. ...");
    await expect(game.button("Undo")).toBeFocused();
  });
}
