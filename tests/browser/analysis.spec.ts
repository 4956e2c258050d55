import { expect, test } from "./support/test.ts";

test("a link opens at its last turn, and the keys walk its branches @main-flow", async ({
  game,
  page,
}) => {
  await game.open("moves=b2.a1.c3&analyse=on");
  await game.expectMarks("o.. .x. ..x");
  await page.keyboard.press("ArrowLeft");
  await game.click("c1");
  await expect(page.locator(".turns .turns button")).toHaveText(["3. X c1"]);
  for (const [key, moves] of [
    ["ArrowDown", "b2.a1.c3"],
    ["ArrowUp", "b2.a1.c1"],
    ["Home", ""],
    ["ArrowRight", "b2"],
    ["End", "b2.a1.c1"],
  ] as const) {
    await page.keyboard.press(key);
    await expect.poll(() => game.moves()).toBe(moves);
  }
});

test("Back, Forward and reload keep the game and the line in view", async ({ game, page }) => {
  await game.open("vs=friend&moves=b2.a1.c3");
  await game.press("Review");
  await game.press("1. X b2");
  await game.click("b1 a1");
  await game.press("Previous turn");
  await page.goBack();
  await expect(game.analysis).toHaveCount(0);
  await game.expectMarks("o.. .x. ..x");
  await page.goForward();
  await game.expectMarks(".o. .x. ...");
  await game.reload();
  await game.expectMarks(".o. .x. ...");
  await expect(page.locator(".turns button b")).toHaveText([
    "1. X b2",
    "2. O a1",
    "2. O b1",
    "3. X a1",
    "3. X c3",
  ]);
});

test("the top moves show their lines, and Why? adds up all the way down @main-flow", async ({
  game,
  page,
}) => {
  await game.open("tricky=50&moves=b2.a1&analyse=on");
  const candidates = page.locator("[data-candidate]");
  await expect(candidates).toHaveCount(3);
  const line = String(await candidates.first().getAttribute("data-line")).split(".");
  await expect(game.square(String(line[0]))).toHaveAttribute("data-best", "");
  const value = Number(await game.square(String(line[0])).getAttribute("data-value"));
  await candidates.first().hover();
  for (const [index, name] of line.entries()) {
    await expect(game.square(name).locator(".imagined")).toHaveText(String(index + 1));
  }

  await candidates.first().getByRole("button", { name: "Why?" }).click();
  await expect(page.locator("[data-fate]")).toHaveCount(4);
  const parts = await page
    .locator("[data-fate]")
    .evaluateAll((all) => all.map(({ dataset }) => Number(dataset.chance) * Number(dataset.value)));
  expect(parts.reduce((sum, part) => sum + part)).toBeCloseTo(value, 5);

  await page.locator("[data-fate=b2] button").click();
  await page.locator(".reply button").first().click();
  await expect.poll(() => game.moves()).toBe(`b2.a1.${line[0]}-b2`);
  await expect(page.locator(".why h3")).toBeFocused();
  await game.press("Previous turn");
  await expect(page.locator("[data-fate=b2] .reply")).toHaveCount(7);
});

test("the player picks what lightning does", async ({ game, page }) => {
  await game.open("tricky=50&moves=b2&analyse=on");
  await game.click("a1");
  await page.getByLabel("Lightning after a1").selectOption("The X on b2 goes");
  await game.expectMarks("o.. ... ...");
});

test("an estimate goes on deepening, and says how far it has got", async ({ game, page }) => {
  await game.open("size=11&moves=f6.g7&analyse=on");
  await expect(page.locator("[data-candidate]")).toHaveCount(3);
  await expect(page.locator(".depth")).toHaveText(/^Turns ahead: \d+.*Still looking…$/);
  const first = String(await page.locator(".depth").textContent());
  await expect(page.locator(".depth")).not.toHaveText(first, { timeout: 20_000 });
});

test("a list of moves is pasted, refused with its cause, and copied", async ({ game, page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("vs=friend");
  await game.type("b2 a1 c3");
  await expect(game.analysis).toBeVisible();
  await game.type("1. b2 a1 2. a1");
  await expect(game.alert).toContainText("Turn 3: a1 is already taken");
  await expect(game.field).toHaveValue("1. b2 a1 2. a1");
  await game.press("Copy moves");
  await expect(game.status).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("1. b2 a1 2. c3");
});

test("a position with no good answer cannot be shared as a question", async ({ game }) => {
  await game.open("from=xb2.ob1.xa1&first=o&analyse=on");
  await expect(game.button("Share as a question")).toBeDisabled();
  await expect(game.analysis).toContainText("this question has no good answer");
});

test("a position is set up, shared as a question, printed and played on", async ({
  game,
  page,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("tricky=90");
  await game.fromMenu("Analysis board");
  await game.press("Set up a position");
  await game.click("a1 b1 c1 a2 a2 b2 b2 c2 c2");
  await expect(game.status).toContainText("Both sides have a line");
  await game.click("c1 c1 c2");
  await game.press("O to move");
  await game.press("Done");
  await expect(game.square("c2")).toHaveAttribute("data-value", "1.000000");

  const pdf = (await page.pdf()).toString("latin1");
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
  await page.emulateMedia({ media: "print" });
  await expect(game.board).toBeVisible();
  await expect(page.getByText("O to move")).toBeVisible();
  await expect(page.locator("button:not(.cell):visible, h1:visible")).toHaveCount(0);
  await page.emulateMedia({ media: "screen" });

  await game.press("Share as a question");
  await expect(game.status).toContainText("Copied");
  const pupil = await game.otherTab();
  await pupil.page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await pupil.click("c1");
  await expect(pupil.board).toHaveAttribute("data-puzzle", "missed");
  await pupil.press("Try again");
  await pupil.click("c2");
  await expect(pupil.board).toHaveAttribute("data-puzzle", "solved");

  await page.getByText("Play on from here").click();
  await game.press("Perfect");
  await expect(page.locator("[data-opponent=perfect]")).toBeVisible();
  await game.click("c2");
  await game.expectOutcome("o");
});

test("a failed check opens at the bot's move, says what was asked, and blames nobody else", async ({
  game,
  page,
}) => {
  await game.open("like=blocker&turn=4&analyse=on&at=4&vs=friend&moves=c1.a1.c2.b1.c3");
  for (let visit = 0; visit < 2; visit++) {
    await game.expectMarks("oox ..x ...");
    await expect(page.locator(".summary")).toHaveText([
      /^A bot was asked to play like .?Medium.?\. On turn .?4.? it did not\.$/,
    ]);
    await expect(page.locator("[data-review]")).toHaveCount(0);
    await game.reload();
  }
});
