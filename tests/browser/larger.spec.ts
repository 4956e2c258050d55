import type { Page } from "@playwright/test";
import { waitOut } from "./support/stalls.ts";
import { expect, LEVELS, test } from "./support/test.ts";

const STRONGEST = "size=11&vs=perfect";

/** Counts the workers that the page ends. */
async function countEnded(page: Page): Promise<() => Promise<number>> {
  await page.addInitScript(() => {
    const terminate = Worker.prototype.terminate;
    Worker.prototype.terminate = function () {
      document.body.dataset.ended = `${Number(document.body.dataset.ended ?? 0) + 1}`;
      terminate.call(this);
    };
  });
  return () => page.evaluate(() => Number(document.body.dataset.ended ?? 0));
}

test("a named or a custom board can be chosen @main-flow", async ({ game, page }) => {
  await game.open("vs=friend");
  await game.chooseGame("7×7, 4 in a row");
  await expect(page.locator("[data-square]")).toHaveCount(49);
  await expect(page.locator(".columns")).toHaveText("abcdefg");
  await expect(page.locator(".rows")).toHaveText("1234567");
  await expect(game.status).toHaveText("Get 4 in a row to win. X’s turn.");
  await game.press("7×7, 4 in a row");
  await page.getByText("Custom board").click();
  await page.getByRole("slider", { name: "Size" }).press("ArrowLeft");
  await page.getByRole("slider", { name: "Line to win" }).press("ArrowRight");
  await expect(game.board).toHaveAttribute("aria-label", "Board: 6×6, 5 in a row");
  await expect(page.locator(".cards [aria-pressed=true]")).toHaveCount(0);
  await page.getByRole("slider", { name: "Size" }).press("Home");
  await expect(game.board).toHaveAttribute("aria-label", "Board: 3 in a row");
});

test("a longer line wins too", async ({ game }) => {
  await game.open("size=7&line=5&vs=friend&moves=a1.a7.b1.c7.c1.e7.e1.g7.f1.a5.d1");
  await game.expectOutcome("x");
});

test("15 by 15 is among the pictures, fits a phone, and is played to its far corner", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open("vs=perfect");
  await game.chooseGame("15×15, 5 in a row");
  await expect(game.board).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".columns")).toHaveText("abcdefghijklmno");
  await page.keyboard.type("o15\n");
  await expect(page.locator("[data-mark=o]")).toHaveCount(1);
  await game.reload();
  await expect(game.square("o15")).toHaveAttribute("data-mark", "x");
  expect((await game.link()).get("v")).toBe("3");
});

test("11 by 11 fits a phone, and plays by keyboard", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open("size=11&vs=friend");
  await expect(game.board).toBeInViewport({ ratio: 1 });
  expect((await game.square("k11").boundingBox())?.width).toBeGreaterThanOrEqual(24);
  await game.square("a1").focus();
  for (const key of ["End", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await page.keyboard.type("11 10\n");
  await expect.poll(() => game.moves()).toBe("k2.j11");
});

for (const level of LEVELS) {
  test(`${level} plays a whole game on a larger board`, async ({ game }) => {
    await game.open(`size=5&line=4&tricky=25&vs=${level}`);
    await game.playOut();
    expect((await game.score()).split(" ").toSorted()).toEqual(["0", "0", "1"]);
    await expect(game.alert).toHaveCount(0);
  });
}

test("the strongest level blocks, and takes a win @main-flow", async ({ game, page }) => {
  await game.open(`${STRONGEST}&moves=a1.k11.b1.k9.c1.k7.d1`);
  await expect(game.square("e1")).toHaveAttribute("data-mark", "o");
  await expect(page.locator("[data-opponent=perfect]")).toContainText("Strongest");
  await game.open(`${STRONGEST}&moves=a1.k11.b1.k10.c1.k9.f6.k8.d1`);
  await game.expectOutcome("o");
  await expect(game.alert).toHaveCount(0);
});

test.describe("with no offline copy", () => {
  test.use({ allowedErrors: /404|importScripts/ });

  test("the worker loads only when it is needed", async ({ game, site }) => {
    const isWorkers = (name: string): boolean => /^(worker|search)/.test(name);
    await game.open("size=11&vs=builder");
    await game.click("f6");
    await game.expectTurn("x");
    expect(site.requests.filter(isWorkers)).toEqual([]);
    await game.choose("Strongest");
    await game.playOut();
    expect(site.requests.filter(isWorkers)).toHaveLength(3);
  });

  for (const control of ["New game", "Undo"]) {
    test(`“${control}” answers while it thinks, and cancels it`, async ({ game, page, site }) => {
      const ended = await countEnded(page);
      const release = site.hold(/^search.*wasm$/);
      await game.open(STRONGEST);
      await game.click("f6");
      await expect(game.status).toContainText("thinking");
      await game.press(control);
      expect([await ended(), await game.moves()]).toEqual([1, ""]);
      release();
      await game.click("a1");
      await expect.poll(() => game.moves()).toMatch(/^a1\.\w+$/);
      await expect(game.alert).toHaveCount(0);
    });
  }

  test("a worker that is ended while it loads is not taken for a stall", async ({
    game,
    page,
    site,
  }) => {
    site.hold(/^search.*wasm$/);
    await page.clock.install();
    await game.open(STRONGEST);
    await game.click("f6");
    await expect(game.status).toContainText("thinking");
    await game.press("Undo");
    await page.clock.runFor(30_000);
    await expect(game.alert).toHaveCount(0);
  });

  for (const file of ["worker-", "search-", "search_bg-", "every worker"]) {
    test(`without ${file}, the game goes on and says so`, async ({ game, page, site }) => {
      site.missing = new RegExp(`^${file}`);
      if (file === "every worker") {
        await page.addInitScript(() => Reflect.deleteProperty(window, "Worker"));
      }
      await game.open(`${STRONGEST}&moves=a1.k11.b1.k9.c1.k7.d1`);
      await expect(game.square("e1")).toHaveAttribute("data-mark", "o");
      await game.playOut();
      await game.expectOutcome("o");
      await expect(game.alert).toContainText("Hard plays in its place");
    });
  }

  for (const [file, link] of [
    ["worker-", `${STRONGEST}&side=o`],
    ["search-", `${STRONGEST}&side=o`],
    ["search_bg-", `${STRONGEST}&side=o`],
    ["ultimate_bg-", "game=ultimate&vs=perfect&side=o"],
  ]) {
    test(`a stall in ${file} is explained, and can be tried again`, async ({
      game,
      page,
      site,
    }) => {
      site.stall(new RegExp(`^${file}`));
      await page.clock.install();
      await game.open(link);
      await waitOut(page, game.alert, "The download has stopped");
      await game.expectTurn("o");
      site.trickled = undefined;
      await Promise.all([page.waitForEvent("load"), game.press("Reload")]);
      await game.press("New game");
      await game.expectTurn("o");
      await expect(game.alert).toHaveCount(0);
    });
  }

  test("a review that cannot start says so, and its alerts go once it can", async ({
    game,
    page,
    site,
  }) => {
    site.stall(/^search_bg-/);
    await page.clock.install();
    await game.open("size=7&line=4&vs=friend&moves=d4.c3");
    await game.press("Review");
    await waitOut(page, game.alert, "The download has stopped");
    await expect(page.locator(".alert p")).toHaveText("The strong machine could not start.");
    await expect(game.analysis).not.toContainText("Still looking");
    site.trickled = undefined;
    await game.press("Try again");
    await expect(page.locator("[data-candidate]")).toHaveCount(3);
    await expect(game.alert).toHaveCount(0);
  });

  test("a stall in remote play’s worker is explained", async ({ game, page, site }) => {
    site.stall(/^remote_bg-/);
    await page.clock.install();
    await game.open("vs=remote");
    await game.press("Create invitation");
    await waitOut(page, game.alert, "The download has stopped");
  });

  test("a browser that runs the page but not the worker is called old", async ({
    game,
    page,
    site,
  }) => {
    await page.addInitScript(() => Object.assign(WebAssembly, { validate: () => false }));
    site.encode = (body, name) => (name.startsWith("search_bg-") ? body.subarray(0, 5000) : body);
    await game.open(`${STRONGEST}&side=o`);
    await expect(game.alert.filter({ hasText: "browser is too old" })).toBeVisible();
    await game.expectTurn("o");
  });

  test("a download that fails before the question arrives raises no error", async ({
    game,
    page,
    site,
  }) => {
    site.missing = /^search_bg-/;
    await page.addInitScript(() => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (...message: unknown[]) {
        setTimeout(() => Reflect.apply(post, this, message), 1000);
      };
    });
    await game.open(`${STRONGEST}&side=o`);
    await expect(game.alert).toContainText("Hard plays in its place");
    await game.expectTurn("o");
  });

  test("a new game tries a failed worker again", async ({ game, page, site }) => {
    site.missing = /^worker-/;
    await game.open(`${STRONGEST}&side=o`);
    await expect(game.alert).toContainText("Hard plays in its place");
    site.missing = undefined;
    await game.press("New game");
    await game.expectTurn("o");
    await expect(game.alert).toHaveCount(0);
    expect(page.workers()).not.toEqual([]);
  });
});

test("a hint is labelled as an estimate, or as proven @main-flow", async ({ game, page }) => {
  await game.open("size=11&vs=friend&hints=on&moves=f6.g7");
  await expect(page.locator(".suggestion")).toHaveText(/^\w+ prepares .* at \w+\. Estimate: /);
  await expect(page.locator(".best").first()).toHaveAccessibleName(/empty, \w+, best move$/);
  await expect(page.locator("[data-best]")).toHaveCount(1);
  await expect(page.locator("[data-value]")).toHaveCount(0);
  // The position is its own mirror image in the diagonal, and so are the analysis board's stars.
  await game.paste("size=11&vs=friend&moves=f6.g7&at=2&analyse=on");
  await game.analysis.locator("[data-best]").first().waitFor();
  const stars = await page
    .locator("[data-best]")
    .evaluateAll((all) => all.map(({ dataset }) => String(dataset.square)));
  const mirrored = (name: string) =>
    "abcdefghijk".charAt(Number(name.slice(1)) - 1) + (name.charCodeAt(0) - 96);
  expect(stars.map(mirrored).sort()).toEqual(stars.sort());
  await expect(page.locator("[data-value]")).toHaveCount(0);
  await game.paste("size=11&vs=friend&hints=on&moves=e6.a1.f6.k1.g6.a11");
  await expect(page.locator(".suggestion")).toHaveText(/^(d6|h6) sets a trap.* Proven: X wins/);
});

test("the review of a larger game suggests moves, as estimates", async ({ game }) => {
  await game.open("size=11&vs=friend&moves=e6.a1.f6.k1.g6.a11.h6.i6.d6");
  await game.press("Review");
  await expect(game.analysis.locator(".summary")).toContainText("The values here are estimates.");
  await expect(game.analysis.locator(".turns .mistake")).toContainText(["2. O a1"]);
  await game.press("Show me");
  await expect(game.status).toContainText(/O played .* was better/);
});
