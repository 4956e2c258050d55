import { EMPTY, expect, test } from "./support/test.ts";

test("a full tricky game is played against the machine, with its pauses @main-flow", async ({
  game,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  game.keepsPauses = true;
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
  await expect(game.square("b2").locator(".ghost.x")).toHaveCount(1);
  await expect(game.square("b2")).toHaveAccessibleName(/empty, b2, struck by lightning/);

  await game.paste("vs=friend&tricky=50&moves=b2.a1-b2.c3-b2");
  await expect(game.status).toContainText("Lightning struck b2 and missed.");
  await expect(game.square("b2").locator(".bolt")).toBeVisible();
  await expect(page.locator(".ghost")).toHaveCount(0);

  await game.press("New game");
  await expect(page.locator(".bolt, .struck")).toHaveCount(0);
});

test("a mark struck as it lands is seen to land first", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await game.open("vs=friend&tricky=50");
  await game.paste("vs=friend&tricky=50&moves=b2-b2");
  await game.expectMarks(EMPTY);
  const opacitiesAt = (time: number): Promise<number[]> =>
    game.square("b2").evaluate((square, time) => {
      // Putting the pictures back restarts their animations.
      square.append(...square.querySelectorAll(".strike"));
      for (const animation of square.getAnimations({ subtree: true })) {
        animation.pause();
        animation.currentTime = time;
      }
      return [...square.querySelectorAll("svg")].map((svg) =>
        Number(getComputedStyle(svg).opacity),
      );
    }, time);
  expect(await opacitiesAt(190)).toEqual([1, 0]);
  expect(await opacitiesAt(450)).toEqual([1, 1]);
  expect(await opacitiesAt(1000)).toEqual([0, 1]);
});

test("the chance and the squares at risk reach the dice", async ({ game, page }) => {
  await game.open("vs=friend&tricky=on");
  await game.press("3 in a row");
  await page.getByRole("slider", { name: "Chance of a strike" }).press("End");
  await game.press("Only marks");
  await game.press("Close");
  expect((await game.link()).toString()).toContain("tricky=90&clear=marked");
  await expect(async () => {
    await game.press("New game");
    await game.click("b2");
    expect(await game.moves()).toBe("b2-b2");
  }).toPass();
});

test("no level claims to be unbeatable in tricky mode", async ({ game, page }) => {
  await game.open("vs=perfect&tricky=50");
  await page.locator("[data-opponent]").click();
  await expect(game.dialog).toContainText("A draw is not promised");
  await expect(page.locator("body")).not.toContainText(/unbeatable|never loses/i);
});

test("two strikes on one square in one round are both shown", async ({ game }) => {
  await game.open("tricky=50&moves=b2-b2.a1-b2");
  await expect(game.square("b2").locator(".bolt")).toHaveCount(2);
  await expect(game.square("b2").locator(".ghost.x")).toHaveCount(1);
});

test("a double tap or a held Enter plays one turn, though lightning empties the square", async ({
  game,
  page,
}) => {
  await game.openWithClockStopped("vs=friend&tricky=90&clear=marked");
  for (let round = 0; round < 3; round++) {
    await game.square("b2").dblclick({ force: true });
    expect(await game.moves()).toMatch(/^b2(-b2)?$/);
    await game.press("New game");
    await game.square("b2").focus();
    for (let repeat = 0; repeat < 3; repeat++) {
      await page.keyboard.down("Enter");
      await page.clock.runFor(600);
    }
    await page.keyboard.up("Enter");
    expect(await game.moves()).toMatch(/^b2(-b2)?$/);
    await game.press("New game");
  }
});
