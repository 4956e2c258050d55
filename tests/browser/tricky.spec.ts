import { EMPTY, expect, test } from "./support/test.ts";

test("a full tricky game is played against the machine, with its pauses @main-flow", async ({
  game,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await game.open();
  await game.flip("Tricky");
  await game.playOut();
  const [marks, link] = [await game.marks(), await game.link()];
  expect(link.get("tricky")).toBe("50");
  await game.open(link.toString());
  await game.expectMarks(marks);
  await game.expectOutcome(/^(x|o|draw)$/);
});

test("a hit and a miss are told, and leave a trace until the next turn", async ({ game, page }) => {
  await game.open("vs=friend&tricky=50&moves=b2.a1-b2");
  await game.expectMarks("o.. ... ...");
  await expect(game.status).toContainText("O played a1. Lightning cleared the X on b2.");
  await expect(game.square("b2").locator(".ghost.x")).toBeVisible();
  await expect(game.square("b2")).toHaveAccessibleName(/empty, struck by lightning/);

  await game.paste("vs=friend&tricky=50&moves=b2.a1-b2.c3-b2");
  await expect(game.status).toContainText("Lightning struck b2 and missed.");
  await expect(game.square("b2").locator(".bolt")).toBeVisible();
  await expect(page.locator(".ghost")).toHaveCount(0);

  await game.press("New game");
  await expect(page.locator(".bolt, .struck")).toHaveCount(0);
});

test("a mark struck as it lands is seen to land first", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await game.open("vs=friend&tricky=50&moves=b2-b2");
  await game.expectMarks(EMPTY);
  const opacitiesAt = (time: number): Promise<number[]> =>
    game.square("b2").evaluate((square, time) => {
      // Putting the pictures back restarts their animations.
      square.append(...square.querySelectorAll("svg"));
      for (const animation of square.getAnimations({ subtree: true })) {
        animation.pause();
        animation.currentTime = time;
      }
      return [...square.querySelectorAll("svg")].map((svg) =>
        Number(getComputedStyle(svg).opacity),
      );
    }, time);
  expect(await opacitiesAt(190)).toEqual([1, 0]);
  expect(await opacitiesAt(340)).toEqual([1, 1]);
  expect(await opacitiesAt(900)).toEqual([0.2, 1]);
});

test("the chance and the squares at risk reach the dice", async ({ game, page }) => {
  await game.open("vs=friend&tricky=on");
  await page.getByRole("slider").press("End");
  await game.choose("Only marks");
  expect((await game.link()).toString()).toContain("tricky=90&clear=marked");
  await expect(async () => {
    await game.press("New game");
    await game.click("b2");
    expect(await game.moves()).toBe("b2-b2");
  }).toPass();
});

test("no level claims to be unbeatable in tricky mode", async ({ game, page }) => {
  await game.open("vs=perfect&tricky=50");
  await expect(page.locator("main")).not.toContainText(/unbeatable|never loses/i);
  await expect(page.locator("main")).toContainText("A draw is not promised");
});
