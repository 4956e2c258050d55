import type { Page } from "@playwright/test";
import { ALMOST_WON, EMPTY, expect, test } from "./support/test.ts";

test("the board is one tab stop, with arrows, Enter and Space @main-flow", async ({
  game,
  page,
}) => {
  await game.open("vs=friend");
  await game.square("a1").focus();
  for (const key of ["ArrowUp", "ArrowRight", "ArrowDown", "Enter", "End", "Space"]) {
    await page.keyboard.press(key);
  }
  for (const key of ["Home", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await game.expectMarks("... .xo x..");
  await page.keyboard.press("Tab");
  await expect(game.button("New game")).toBeFocused();
  await page.keyboard.press("Shift+Tab");
  await expect(game.square("a3")).toBeFocused();
  await game.expectMarks("... .xo x..");
});

test("the arrows reach the board from anywhere @main-flow", async ({ game, page }) => {
  await game.open(ALMOST_WON);
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await game.expectOutcome("x");
  await game.press("Play again");
  await page.keyboard.press("ArrowDown");
  await expect(game.square("c2")).toBeFocused();
  await game.type("a1");
  await page.keyboard.press("ArrowLeft");
  await expect(game.square("b2")).toBeFocused();

  await game.open("puzzle=2027-01-04");
  await page.keyboard.press("ArrowDown");
  await expect(game.square("a2")).toBeFocused();
});

test("typed text, a list and a sheet keep their arrows", async ({ game, page }) => {
  await game.open("vs=friend&tricky=50");
  for (const key of ["2", "ArrowLeft", "c"]) await page.keyboard.press(key);
  await expect(game.field).toHaveValue("c2");

  await game.press("3 in a row");
  await page.getByRole("slider", { name: "Chance of a strike" }).press("ArrowRight");
  await expect.poll(async () => (await game.link()).get("tricky")).toBe("51");
  await game.press("Close");
  await game.untilClosed();

  await game.fromMenu("Analysis board");
  await game.press("Set up a position");
  await page.getByRole("combobox").press("ArrowDown");
  await expect(page.locator("option:checked")).toHaveText("Misère");
});

test("a typed row and column is played, however it is written @main-flow", async ({ game }) => {
  await game.open("vs=friend");
  for (const text of ["2 3", "2,3", "2, 3", "(2,3)", "2;3", "c2", "C2"]) {
    await game.type(text);
    await game.expectMarks("... ..x ...");
    await expect(game.field).toHaveValue("");
    await game.press("New game");
  }
});

test("a refused typed move names its cause and loses nothing", async ({ game }) => {
  await game.open("vs=friend&moves=b2");
  for (const [text, cause] of [
    ["2 2", "b2 is already taken"],
    ["4 1", "off the board"],
    ["<img src=x>", "Could not read “<img src=x>”"],
    ["9".repeat(5000), "100 characters"],
  ] as const) {
    await game.type(text);
    await expect(game.alert).toContainText(cause);
    await expect(game.field).toHaveValue(text);
    await game.expectTurn("o");
  }
  await game.type("1 1");
  await expect(game.alert).toHaveCount(0);
});

test("after a refused move, up and down go to the board", async ({ game, page }) => {
  await game.open("vs=friend&moves=b2");
  await game.type("b2");
  await page.keyboard.press("ArrowDown");
  await expect(game.square("a2")).toBeFocused();
});

test("a move is typed in a puzzle", async ({ game, page }) => {
  await game.open("lesson=1");
  await page.keyboard.type("b3\n");
  await expect(game.board).toHaveAttribute("data-puzzle", "solved");
  await expect(game.field).toHaveValue("");
});

test("a screen reader hears each move and result once", async ({ game, page }) => {
  await game.open("vs=first");
  await expect(game.status).toHaveAttribute("aria-atomic", "false");
  const heard = await game.status.evaluateHandle((status) => {
    const heard: string[] = [];
    new MutationObserver((changes) => {
      for (const change of changes) {
        const nodes = change.type === "childList" ? [...change.addedNodes] : [change.target];
        // A new element and the text put in it are one announcement.
        const isNews = (node: Node): boolean =>
          change.type !== "childList" || node instanceof Element;
        heard.push(...nodes.filter(isNews).map((node) => String(node.textContent).trim()));
      }
    }).observe(status, { childList: true, characterData: true, subtree: true });
    return heard;
  });
  await game.square("a1").focus();
  for (const key of "789") {
    await expect(game.status).toContainText("Your turn");
    await page.keyboard.type(`${key}\n`);
  }
  await game.expectOutcome("x");
  const news = (await heard.jsonValue()).filter((text) => /played|win/.test(text));
  expect(news.toSorted()).toEqual([
    "The machine played a1.",
    "The machine played b1.",
    "You played a3.",
    "You played b3.",
    "You played c3.",
    "You win!",
  ]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  test("the board and status fit, and nothing shifts", async ({ game }) => {
    await game.open("tricky=50");
    await game.expectMarks(EMPTY);
    const box = await game.board.boundingBox();
    await game.paste("tricky=50&moves=b2.a1.c3-a1.c1-b2");
    await expect(game.status).toContainText(
      "The machine played c1. Lightning cleared the X on b2.",
    );
    expect(await game.board.boundingBox()).toEqual(box);
    expect(await game.status.evaluate((status) => status.scrollHeight - status.clientHeight)).toBe(
      0,
    );
    await expect(game.board).toBeInViewport({ ratio: 1 });
    await expect(game.status).toBeInViewport({ ratio: 1 });
  });

  test("a tap acts while the move field is open, and folds it away", async ({ game, page }) => {
    await game.open("vs=friend&moves=b2");
    for (const [target, marks] of [
      [game.button("Undo"), EMPTY],
      [game.square("c3"), "... ... ..x"],
    ] as const) {
      await game.fromMenu("Type a move");
      await expect(game.field).toBeFocused();
      await expect(game.field).toBeInViewport({ ratio: 1 });
      expect((await game.field.boundingBox())?.height).toBeGreaterThanOrEqual(44);
      await target.tap({ position: { x: 20, y: 8 } });
      await game.expectMarks(marks);
      await expect(page.locator(".move-field")).toHaveCSS("height", "1px");
    }
  });

  test("a double tap does not zoom, and a pinch may", async ({ game, page }) => {
    await game.open("vs=friend");
    await game.square("b2").tap();
    await game.square("b2").tap({ force: true });
    await game.expectMarks("... .x. ...");
    await expect(game.square("b2")).toHaveCSS("touch-action", "manipulation");
    const viewport = await page.locator("meta[name=viewport]").getAttribute("content");
    expect(viewport).not.toMatch(/user-scalable|maximum-scale/);
  });
});

test("marks are exactly centred", async ({ game }) => {
  await game.open("vs=friend&moves=a1.b2");
  for (const name of ["a1", "b2"]) {
    const offset = await game.square(name).evaluate((square) => {
      const [outer, inner] = [square, square.querySelector("path")].map((e) =>
        e?.getBoundingClientRect(),
      );
      const centre = (box?: DOMRect): number[] =>
        box ? [box.x + box.width / 2, box.y + box.height / 2] : [];
      return Math.hypot(...centre(outer).map((at, axis) => at - Number(centre(inner)[axis])));
    });
    expect(offset).toBeLessThan(0.1);
  }
});

test("typing from anywhere waits for Enter, however slow it is", async ({ game, page }) => {
  await game.openWithClockStopped();
  for (const [rules, moves] of [
    ["vs=blocker", "a1.b2.c3.a2"],
    ["game=misere&vs=friend", "a1.a2.c1.b3"],
  ]) {
    for (const text of ["2 3", "23", "(2, 3)", "c2", "6"]) {
      await game.paste(`${rules}&moves=${moves}`);
      await game.square("b1").focus();
      for (const key of text) {
        await page.keyboard.type(key);
        await page.clock.runFor(5000);
        expect(await game.moves(), text).toBe(moves);
      }
      await expect(game.field).toHaveValue(text);
      await page.keyboard.press("Enter");
      await expect.poll(() => game.moves(), text).toBe(`${moves}.c2`);
    }
  }
});

test("a lone digit is a square on 3 by 3 alone, and 44 is none @main-flow", async ({
  game,
  page,
}) => {
  await game.open("vs=friend");
  await page.keyboard.type("44\n");
  await expect(game.alert).toContainText("“44” is off the board");
  await game.expectMarks(EMPTY);
  await page.keyboard.type("1\n5\n7\n");
  await game.expectMarks("x.. .o. x..");

  await game.open("vs=friend&size=4");
  await page.keyboard.type("5\n");
  await expect(game.alert).toContainText("Could not read “5”");
  expect(await game.moves()).toBe("");
  await page.keyboard.press("Escape");
  await expect(game.field).toHaveValue("");
});

/** Presses a key of a layout that Playwright does not have. */
async function pressForeign(page: Page, key: string, code: string): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, text: key });
  await devtools.send("Input.dispatchKeyEvent", { type: "keyUp", key, code });
}

test("on a layout of another script, a letter goes by its key", async ({ game, page }) => {
  await game.open("vs=friend");
  for (const [key, code, row] of [
    ["с", "KeyC", "2"],
    ["ф", "KeyA", "1"],
    ["لا", "KeyB", "3"],
  ] as const) {
    await pressForeign(page, key, code);
    await page.keyboard.type(`${row}\n`);
  }
  // The Arabic comma is on a letter's key.
  await page.keyboard.type("3");
  await pressForeign(page, "،", "KeyK");
  await page.keyboard.type("1\n");
  await expect.poll(() => game.moves()).toBe("c2.a1.b3.a3");
});

test("typing replaces a refused move, and no key is lost after Enter", async ({ game, page }) => {
  await game.open("vs=friend&moves=c2");
  await game.field.focus();
  await page.keyboard.type("2 3\n3 3\n1 1\n");
  expect(await game.moves()).toBe("c2.c3.a1");
});

test("text follows the game after a translator has replaced it", async ({ game, page }) => {
  await game.open("tricky=50");
  await game.press("3 in a row");
  await page.getByText("Custom board").click();
  await page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const text of texts.filter(({ data }) => data.trim())) {
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
    }
  });
  await page.getByRole("slider", { name: "Chance of a strike" }).press("End");
  await page.getByRole("slider", { name: "Size" }).press("ArrowRight");
  await expect(game.dialog.locator(".slider b").first()).toHaveText("90%");
  await expect(page.locator(".columns")).toHaveText("abcd");
  await expect(page.locator(".game")).toHaveText("4×4, 3 in a row");
});

test("the focus and the status stay put as other parts come and go", async ({ game }) => {
  const parts = {
    "an explanation": ["game=ultimate&vs=friend", "e5"],
    confetti: [ALMOST_WON, "c1"],
  };
  for (const [part, [link, square = ""]] of Object.entries(parts)) {
    await game.open(link);
    const status = await game.status.elementHandle();
    await game.square(square).press("Enter");
    await expect(game.square(square)).toHaveAttribute("data-mark", "x");
    await expect(game.square(square), part).toBeFocused();
    expect(await status?.evaluate((it) => it.isConnected), part).toBe(true);
  }
});

test("a refused move’s field stays in view on the smallest phone", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open("vs=friend");
  await page.keyboard.type("zz\n");
  await expect(game.alert).toBeInViewport();
  await expect(game.field).toBeInViewport({ ratio: 0.9 });
});

test("the move field says where the marks are", async ({ game, page }) => {
  await game.open("size=11&vs=friend&moves=j7.a1");
  await game.type("board");
  await expect(game.status).toContainText(/X.? is on .?j7.?\. .?O.? is on .?a1/);
  await expect(page.locator("input[name=move]")).toHaveValue("");
});
