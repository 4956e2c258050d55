import { endlessLink, expect, test } from "./support/test.ts";

const LOST = "vs=blocker&moves=a1.b2.c3.b1.c1.b3";

test("the review names the costliest move, and offers it again @main-flow", async ({ game }) => {
  await game.open(LOST);
  await expect(game.analysis).toHaveCount(0);
  await game.press("Review");
  await expect(game.page.locator("[data-review]")).toHaveAttribute("data-shown-turn", "5");
  await expect(game.analysis.locator(".summary")).toHaveText("Turn 5 was the worst mistake.");
  await expect(game.analysis.locator(".threat.o")).toHaveCount(1);
  await game.analysis.getByRole("button", { name: "Row 3, column 2" }).click();
  await expect(game.status.locator(".news")).toContainText(
    "Turn 5: You played c1. That let O win at b3. Yes! b3 is the move. b3 blocks",
  );
  await expect(game.analysis.locator(".mark")).toHaveCount(4);
  await expect(game.square("c1").locator(".imagined.x")).toBeVisible();
  await game.button("Try this turn again").dblclick({ delay: 60 });
  await expect(game.analysis).toHaveCount(0);
  await game.expectMarks("xo. .o. ..x");
  await game.expectTurn("x");
});

test("stepping through leaves the game alone, and Escape gives the focus back", async ({
  game,
  page,
}) => {
  await game.open(LOST);
  await game.press("Review");
  const dot = await game.analysis.locator(".graph .shown").getAttribute("d");
  for (let turn = 0; turn < 4; turn++) await game.press("Previous turn");
  await expect(game.status.locator(".news")).toHaveText("Turn 1: You played a1.");
  await game.press("Previous turn");
  await expect(game.button("Previous turn")).toBeDisabled();
  await expect(game.analysis.locator(".graph .shown")).not.toHaveAttribute("d", String(dot));
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Escape");
  await expect(game.button("Review")).toBeFocused();
  await game.expectOutcome("o");
});

test("opening, skill and luck add up to the result as shown", async ({ game }) => {
  await game.open("tricky=50&moves=b1.b2-b2.a1.c1-c1.c1");
  await game.press("Review");
  await expect(game.analysis.locator(".summary")).toContainText("Luck was on X’s side.");
  const cells = await game.analysis.locator(".ledger td").allTextContents();
  const points = cells.map((text) => Number(text));
  expect([points[0], points.pop()]).toEqual([19, 100]);
  expect(points.reduce((sum, part) => sum + part)).toBe(100);
});

test("only a tricky game's review speaks of luck", async ({ game }) => {
  await game.open(LOST);
  await game.press("Review");
  await expect(game.analysis).toContainText("Skill");
  await expect(game.analysis).not.toContainText(/luck|strike/i);
  await game.open(`${LOST}&tricky=50`);
  await game.press("Review");
  const headings = game.analysis.locator(".points [scope=col]");
  await expect(headings).toHaveText(["Turn", "Skill", "Luck", "Total"]);
});

test("a very long game is reviewed a page at a time", async ({ game }) => {
  await game.open(endlessLink(10_000));
  await game.press("Review");
  await game.analysis.getByRole("slider").press("End");
  await expect(game.analysis.getByRole("button", { name: /^10000\. O a1/ })).toBeVisible();
  expect(await game.analysis.locator(".turns button").count()).toBeLessThanOrEqual(150);
  await game.analysis.getByRole("slider").press("Home");
  await expect(game.analysis.getByRole("button", { name: /^1\. X a1/ })).toBeVisible();
});

test("the review keeps the focus when its verdict arrives", async ({ game, site }) => {
  const release = site.hold(/^search_bg/);
  await game.open("size=7&line=4&vs=perfect&moves=d4.c3.d5.d3.e4.e3.c4.f3");
  await game.press("Review");
  await game.button("Try this turn again").focus();
  release();
  await expect(game.analysis).toContainText("Turn 5 was the worst mistake");
  await expect(game.button("Try this turn again")).toBeFocused();
});

for (const [language, sign] of [
  ["en", 1],
  ["ar", -1],
] as const) {
  test(`the graph, the buttons and the list run one way in ${language}`, async ({ game, page }) => {
    const x = async (selector: string) => Number((await page.locator(selector).boundingBox())?.x);
    const direction = async (from: string, to: string) =>
      Math.sign((await x(to)) - (await x(from)));
    const shownTurn = () => page.locator("[data-review]").getAttribute("data-shown-turn");
    await game.open(`${LOST}&lang=${language}`);
    await page.locator(".toolbar .review").click();
    await expect.poll(shownTurn).toBe("5");
    expect(await direction(".steps > :first-child", ".steps > .forward")).toBe(sign);
    expect(await direction(".turns > :nth-child(1)", ".turns > :nth-child(2)")).toBe(sign);
    const dot = await x(".graph .shown");
    await game.analysis.getByRole("slider").press(sign > 0 ? "ArrowRight" : "ArrowLeft");
    await expect.poll(shownTurn).toBe("6");
    expect(Math.sign((await x(".graph .shown")) - dot)).toBe(sign);
  });
}
