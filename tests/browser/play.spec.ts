import { ALMOST_WON, EMPTY, expect, LEVELS, test } from "./support/test.ts";

test("it opens ready to play, and asks for nothing off the site @main-flow", async ({
  game,
  page,
  site,
}) => {
  const urls: string[] = [];
  page.on("request", (request) => urls.push(request.url()));
  await game.open();
  await game.expectMarks(EMPTY);
  await game.expectTurn("x");
  await game.expectOutcome("playing");
  await expect(game.status).toHaveText("Your turn, X.");
  await expect(game.alert).toHaveCount(0);
  await expect(game.square("c2")).toHaveAccessibleName("Row 2, column 3: empty, c2");
  expect(urls.filter((url) => !url.startsWith(site.url))).toEqual([]);
});

test("two friends play to a win, and New game leaves no trace @main-flow", async ({
  game,
  page,
}) => {
  await game.open();
  await game.choose("Same device");
  await game.click("a1 a2 b1 b2 c1");
  await game.expectOutcome("x");
  await expect(game.status).toHaveText("X played c1. X wins!");
  await expect(page.locator(".lines path")).toHaveAttribute("d", "M 1 1 3 1 5 1");

  await game.press("New game");
  await game.expectMarks(EMPTY);
  await game.expectOutcome("playing");
  await expect(game.status).toHaveText("X’s turn.");
  await expect(page.locator(".lines path, .last, .winning")).toHaveCount(0);
});

test("a win on the last square is a win, and a full board without one is a draw", async ({
  game,
}) => {
  await game.open("vs=friend&moves=a1.b1.a2.c1.c2.b2.b3.c3.a3");
  await game.expectOutcome("x");
  await game.open("vs=friend&moves=a1.b1.c1.b2.a2.c2.b3.a3.c3");
  await game.expectOutcome("draw");
  await expect(game.status).toContainText("draw");
});

for (const level of LEVELS) {
  test(`${level} plays whole games: classic and tricky, as X and as O @main-flow`, async ({
    game,
  }) => {
    for (const rules of ["side=x", "side=o&tricky=50"]) {
      await game.open(`vs=${level}&${rules}`);
      await game.playOut();
      await expect(game.status).toContainText(/win|draw/);
    }
  });

  test(`${level} does not move on a full board, or after losing`, async ({ game, page }) => {
    await game.openWithClockStopped(`vs=${level}&moves=a1.b1.c1.b2.a2.c2.b3.a3`);
    await game.click("c3");
    await game.expectOutcome("draw");
    await game.paste(`vs=${level}&moves=a1.a2.b1.b2`);
    await game.click("c1");
    await page.clock.runFor(2000);
    await game.expectMarks("xxx oo. ...");
  });
}

test("the game does not go on after a win", async ({ game }) => {
  await game.open(`${ALMOST_WON}.c1`);
  await game.click("c2");
  await expect(game.status).toContainText("This game is over");
  await game.expectMarks("xxx oo. ...");
});

test("a taken square does not pass the turn", async ({ game }) => {
  await game.open("vs=friend");
  await game.click("b2 b2");
  await expect(game.status).toContainText("b2 is already taken");
  await game.expectTurn("o");
  await expect(game.square("b2")).toHaveAttribute("aria-disabled", "true");
  await expect(game.square("b2")).toBeFocused();
});

test("perfect answers a fork with an edge, and does not put off a win", async ({ game }) => {
  await game.open("vs=perfect&moves=c3.b2.a1");
  await expect.poll(() => game.moves()).toMatch(/^c3\.b2\.a1\.(b1|a2|c2|b3)$/);
  await game.open("vs=perfect&moves=a1.b2.c1.b1.a3");
  await game.expectOutcome("o");
  await game.expectMarks("xox .o. xo.");
});

test("the machine pauses, and a quick second click steals no move", async ({ game, page }) => {
  await game.openWithClockStopped("vs=first");
  await game.click("b2 c3");
  await page.clock.runFor(250);
  await game.expectMarks("... .x. ...");
  await page.clock.runFor(100);
  await game.expectMarks("o.. .x. ...");
  await expect(game.status).toHaveText("You played b2. The machine played a1. Your turn, X.");
});

test("with reduced motion nothing moves, and each step can still be seen", async ({
  game,
  page,
}) => {
  await game.openWithClockStopped("vs=first&tricky=90&clear=marked");
  await expect(async () => {
    await game.press("New game");
    await game.click("b2");
    expect(await game.moves()).toBe("b2-b2");
  }).toPass();
  const names = await game.board.evaluate((board) =>
    [...board.querySelectorAll("*")].map((part) => getComputedStyle(part).animationName),
  );
  expect(new Set(names)).toEqual(new Set(["none", "go", "glint"]));
  await page.clock.runFor(900);
  expect(await game.moves()).toBe("b2-b2");
  await page.clock.runFor(100);
  await game.expectTurn("x");
});

for (const [change, marks] of [
  ["New game", EMPTY],
  ["Undo", EMPTY],
  ["Same device", EMPTY],
] as const) {
  test(`an old reply never arrives after “${change}”`, async ({ game, page }) => {
    await game.openWithClockStopped();
    await game.click("b2");
    await (change === "Same device" ? game.choose(change) : game.press(change));
    await page.clock.runFor(2000);
    await game.expectMarks(marks);
  });
}

test("a choice starts a new game at once, and the way back is offered", async ({ game, page }) => {
  await game.open("vs=friend&moves=b2");
  await page.locator("[data-opponent=friend]").click();
  await game.option("Easy").press("ArrowDown");
  expect(await game.moves()).toBe("b2");
  await game.dialog.getByText("Machines with a quirk").click();
  await game.option("First").click();
  await game.expectMarks(EMPTY);
  await game.flip("Tricky");
  expect(`${await game.link()}`).toContain("vs=first&side=x&tricky=50");
  await game.press("Go back");
  await game.expectMarks("... .x. ...");
  await expect(page.getByRole("switch", { name: "Tricky" })).not.toBeChecked();
});

test("a win is celebrated, a loss is not, and each offers what comes next", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await game.open("moves=a1.b2.c3.b1.c1.b3");
  await expect(game.status).toContainText("Good try!");
  await expect(page.locator(".confetti")).toHaveCount(0);
  await game.paste("moves=a1.a2.b1.b2");
  await game.click("c1");
  await expect(game.status).toContainText("You win!");
  await expect(page.locator(".confetti")).toHaveCount(1);
  for (const name of ["Play again", "See why", "Share"]) {
    await expect(game.button(name)).toBeInViewport({ ratio: 1 });
  }
  await game.press("Try lightning");
  await expect(page.locator(".stormy")).toBeVisible();
});

test("friends give names, which stay text, and take turns to start", async ({ game, page }) => {
  await game.open(ALMOST_WON);
  await page.locator("[data-opponent]").click();
  await game.option("Same device").click();
  await page.getByLabel("Name for X").pressSequentially("<b>O o");
  await game.press("Swap X and O");
  await expect(page.getByLabel("Name for X")).toHaveValue("");
  await game.press("Start");
  await game.untilClosed();
  await game.click("a1 a2 b1 b2 c1");
  await game.press("Play again");
  await expect(game.status).toHaveText("<b>O o’s turn.");
});

test("misère is chosen by its picture, and a line loses @main-flow", async ({ game }) => {
  await game.open("vs=friend");
  await game.chooseGame("Misère");
  await game.click("a1 a2 b1 b2 c1");
  await game.expectOutcome("o");
  expect(`${await game.link()}`).toMatch(/^v=2&game=misere&/);
});

test("sounds play until muted, and the mute and the theme are remembered", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    OscillatorNode.prototype.start = () => document.body.append(document.createElement("audio"));
    OscillatorNode.prototype.stop = () => {};
  });
  await game.open("vs=friend");
  await game.click("b2");
  await expect(page.locator("audio")).toHaveCount(1);
  await game.flip("Sound");
  await game.fromMenu("Dark");
  await game.open();
  await expect(page.getByRole("switch", { name: "Sound" })).not.toBeChecked();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("choosing O lets the machine open", async ({ game }) => {
  await game.open("vs=first");
  await game.choose("O, and go second");
  await game.expectMarks("x.. ... ...");
  await expect(game.button("Undo")).toBeDisabled();
});
