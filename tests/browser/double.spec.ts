import type { Locator, Page } from "@playwright/test";
import { EMPTY, expect, test } from "./support/test.ts";

type Point = { x: number; y: number };

async function pointOn(target: Locator, across = 0.5): Promise<Point> {
  await target.scrollIntoViewIfNeeded();
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  return { x: x + width * across, y: y + height / 2 };
}

/** The page's clock for input, in seconds. Each press is dated, so no test depends on speed. */
let now = Date.now() / 1000;

/** Presses these points 200 ms apart, and long after any earlier press. */
async function burst(page: Page, pointer: "mouse" | "touch", points: Point[]): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  now += 5;
  for (const [index, point] of points.entries()) {
    now += 0.2;
    if (pointer === "mouse") {
      const press = { ...point, button: "left", clickCount: index + 1, timestamp: now } as const;
      await devtools.send("Input.dispatchMouseEvent", { ...press, type: "mousePressed" });
      await devtools.send("Input.dispatchMouseEvent", { ...press, type: "mouseReleased" });
    } else {
      const touch = { type: "touchStart", touchPoints: [point], timestamp: now } as const;
      await devtools.send("Input.dispatchTouchEvent", { ...touch, touchPoints: [point] });
      await devtools.send("Input.dispatchTouchEvent", {
        ...touch,
        type: "touchEnd",
        touchPoints: [],
      });
    }
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

for (const pointer of ["mouse", "touch"] as const) {
  test.describe(`by ${pointer}`, () => {
    test.use({ viewport: { width: 360, height: 640 }, hasTouch: pointer === "touch" });

    const press = async (target: Locator, times: number): Promise<void> =>
      burst(target.page(), pointer, Array(times).fill(await pointOn(target)));

    test("a double press on a switch or a square is one action", async ({ game, page }) => {
      await game.open("vs=friend");
      const tricky = page.getByRole("switch", { name: "Tricky" });
      await press(tricky, 2);
      await expect(tricky).toBeChecked();
      await press(tricky, 4);
      await expect(tricky).not.toBeChecked();
      await press(game.square("b2"), 2);
      await game.expectMarks("... .x. ...");
      await expect(game.status).not.toContainText("taken");
    });

    test("its second half does not press what has come under it", async ({ game, page }) => {
      await game.open("puzzle=2027-01-04");
      await press(game.button("Hint"), 2);
      await expect(game.button("Show me")).toBeEnabled();
      await press(game.button("Show me"), 1);
      await press(page.locator(".best"), 1);
      await press(game.button("Next"), 2);
      await expect(page.locator(".learn.home")).toBeVisible();

      // The rules card goes with the first move, and the board grows.
      await game.open("game=ultimate&vs=friend");
      await press(game.square("e8"), 2);
      expect(await game.moves()).toBe("e8");
      await expect(game.status).toContainText("O’s turn");
      await expect(page.locator(".news :not(.unseen)")).toHaveCount(0);
    });

    test("controls that step still repeat", async ({ game, page }) => {
      await game.open("vs=friend&moves=a1.a2.b1.b2");
      await press(game.button("Undo"), 4);
      await game.expectMarks(EMPTY);
      await press(game.button("Redo"), 4);
      await game.expectMarks("xx. oo. ...");

      await press(game.button("Review"), 1);
      await game.analysis.getByRole("slider").press("Home");
      await press(game.button("Next turn"), 3);
      await press(game.button("Previous turn"), 2);
      await expect(page.locator("[data-review]")).toHaveAttribute("data-shown-turn", "2");

      await game.open("vs=friend&size=4");
      await press(game.button("Menu"), 1);
      await press(game.button("Analysis board"), 1);
      await expect(page.locator("[data-candidate]")).toHaveCount(3);
      await press(game.button("Set up a position"), 1);
      await press(game.square("b2"), 2);
      await expect(game.square("b2")).toHaveAttribute("data-mark", "o");

      await game.open("learn=watch&size=7");
      await press(game.button("One move"), 3);
      await expect(page.locator(".cell .mark")).toHaveCount(3);
    });

    test("quick presses on neighbouring squares all count", async ({ game, page }) => {
      await game.open("vs=friend&size=9");
      const points = [await pointOn(game.square("e5"), 0.8), await pointOn(game.square("f5"), 0.2)];
      await burst(page, pointer, points);
      await expect.poll(() => game.moves()).toBe("e5.f5");
    });

    test("a double press on a tiny square plays it once", async ({ game, page }) => {
      await game.open("vs=friend&size=15&tricky=0");
      const point = await pointOn(game.square("h8"));
      await burst(page, pointer, [point, point, point]);
      await expect.poll(() => game.moves()).toBe("h8");
      await expect(game.status).not.toContainText("taken");
    });
  });
}
