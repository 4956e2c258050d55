import type { CDPSession, Page } from "@playwright/test";
import { Game } from "../../tests/browser/support/game.ts";
import { endlessLink, expect, test } from "../../tests/browser/support/test.ts";
import { brotli, median, repeat, report, reportTimes } from "./figures.ts";

/** What the watchers below have seen. */
type Seen = {
  playableAt: number;
  /** When a tap on the outline, made as early as it can be, had been drawn. */
  tappedAt: number;
  /** For each click on a square, whether its mark was in the next frame. */
  clicks: boolean[];
  tasks: number[];
  shift: number;
  memory?: WebAssembly.Memory;
};
declare const seen: Seen;

/** Lighthouse's "slow 4G". */
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};

async function throttle(page: Page): Promise<CDPSession> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_4G);
  return devtools;
}

async function watch(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const seen: Seen = { playableAt: 0, tappedAt: 0, clicks: [], tasks: [], shift: 0 };
    Object.assign(window, { seen });
    new MutationObserver(() => {
      if (!seen.playableAt && document.querySelector("[data-board]")) {
        seen.playableAt = performance.now();
      }
    }).observe(document, { childList: true, subtree: true });
    new PerformanceObserver((list) => {
      seen.tasks.push(...list.getEntries().map((task) => task.duration));
    }).observe({ type: "longtask" });
    new PerformanceObserver((list) => {
      for (const shift of list.getEntries().map((entry) => entry.toJSON())) {
        if (!shift.hadRecentInput) seen.shift += shift.value;
      }
    }).observe({ type: "layout-shift" });
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...request) => {
      const made = await instantiate(...request);
      seen.memory = made.instance.exports.memory as WebAssembly.Memory;
      return made;
    };
  });
}

/** Clicks without locators, as Playwright's script for those makes long tasks of its own. */
async function clickWhenThere(page: Page, selector: string): Promise<void> {
  const { x, y } = await page.evaluate(async (selector) => {
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, 100));
      const box = document.querySelector(selector)?.getBoundingClientRect();
      if (box) return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }
  }, selector);
  // Sent all at once, the move, the press and the release would be handled as one task.
  await page.mouse.move(x, y);
  await page.waitForTimeout(50);
  await page.mouse.click(x, y, { delay: 50 });
}

/** Plays a game out, reviews it, and starts another. */
async function playRound(page: Page): Promise<void> {
  while (!(await page.evaluate(() => JSON.parse(history.state).depth > 0))) {
    await clickWhenThere(page, '[data-square]:not([aria-disabled]), [aria-label="See why"]');
    await page.waitForTimeout(100);
  }
  await page.waitForTimeout(1000);
  await clickWhenThere(page, ".analysis header button");
  await clickWhenThere(page, ".page:not(:has(dialog)) .ending .primary");
}

test.beforeEach(({ page }) => watch(page));

test("a tap on the outline", async ({ browser, site }) => {
  site.encode = brotli;
  site.headers["content-encoding"] = "br";
  const samples = await repeat(8, async () => {
    const page = await browser.newPage();
    await watch(page);
    await page.addInitScript(() => {
      const tap = (): void => {
        document.querySelector<HTMLElement>("[data-outline-square=b2]")?.click();
        const isShown = document.querySelector("[data-outline-square][data-mark]");
        requestAnimationFrame(
          isShown ? () => Object.assign(seen, { tappedAt: performance.now() }) : tap,
        );
      };
      tap();
    });
    await throttle(page);
    await page.goto(site.url);
    await page.locator("[data-square=b2][data-mark=x]").waitFor();
    return page.evaluate(() => seen.tappedAt).finally(() => page.close());
  });
  reportTimes("Navigation to a tapped X on the outline, on slow 4G", samples.slice(1));
});

test("navigation to playable", async ({ browser, site }) => {
  site.encode = brotli;
  site.headers["content-encoding"] = "br";
  const warm: number[] = [];
  const cold = await repeat(8, async () => {
    const game = new Game(await browser.newPage(), site);
    await watch(game.page);
    const devtools = await throttle(game.page);
    await game.open();
    const playableAt = await game.page.evaluate(() => seen.playableAt);
    await game.untilCached();
    await devtools.detach();
    await game.open();
    warm.push(await game.page.evaluate(() => seen.playableAt));
    await game.page.close();
    return playableAt;
  });
  // The first visit waits for the host to compress the files.
  reportTimes("Navigation to playable, cold, on slow 4G", cold.slice(1));
  reportTimes("Navigation to playable, warm, unthrottled", warm.slice(1));
});

for (const link of [
  "vs=perfect&tricky=50&hints=on",
  "vs=peacemaker&side=o",
  "vs=perfect&size=15&hints=on",
  "vs=perfect&size=15&tricky=50",
]) {
  /** Returns the longest task over 50 ms, or 0. */
  const load = async (page: Page, site: { url: string }): Promise<number> => {
    await page.setViewportSize({ width: 390, height: 844 });
    // A new profile keeps the browser busy for a while.
    await page.waitForTimeout(1000);
    await page.goto(`${site.url}#${link}`);
    await page.waitForTimeout(1000);
    return page.evaluate(() => Math.max(0, ...seen.tasks.splice(0)));
  };

  test(`frames, tasks and shifts in ${link}`, async ({ browser, page, site }) => {
    const loads = await repeat(4, async () => {
      const fresh = await browser.newPage();
      await watch(fresh);
      return load(fresh, site).finally(() => fresh.close());
    });
    loads.push(await load(page, site));
    const slow = loads.filter(Boolean);
    await page.evaluate(() => {
      const check = (event: Event): void => {
        const square = (event.target as Element).closest("[data-square]");
        if (!square) return;
        requestAnimationFrame(() => seen.clicks.push(Boolean(square.querySelector(".mark"))));
      };
      addEventListener("click", check, { capture: true });
    });
    for (let round = 0; round < 2; round++) await playRound(page);
    const { clicks, tasks, shift } = await page.evaluate(() => ({ ...seen, memory: undefined }));
    console.log(`#${link}`);
    report("  Marks in the next frame", `${clicks.filter(Boolean).length} of ${clicks.length}`);
    report("  Loads with a task over 50 ms", `${slow.length} of ${loads.length} [${slow}]`);
    report("  Tasks over 50 ms, in play and review", tasks.join(", ") || "none");
    report("  Layout shift", `${shift}`);
  });
}

test("the first click on the largest board", async ({ playwright, launchOptions, site }) => {
  const longest = await repeat(9, async () => {
    // A browser starts its sound service once, so each sample needs a new one.
    const browser = await playwright.chromium.launch(launchOptions);
    const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
    await watch(page);
    await page.goto(`${site.url}#size=15&line=5&vs=perfect`);
    await page.waitForTimeout(2000);
    await page.evaluate(() => seen.tasks.splice(0));
    await clickWhenThere(page, "[data-square=h8]");
    await page.waitForTimeout(2000);
    return page.evaluate(() => Math.max(0, ...seen.tasks)).finally(() => browser.close());
  });
  const slow = longest.filter(Boolean);
  report("First clicks with a task over 50 ms", `${slow.length} of ${longest.length} [${slow}]`);
});

test("memory over 300 games", async ({ game, page }) => {
  await game.open("vs=blocker&tricky=50&hints=on");
  const devtools = await page.context().newCDPSession(page);
  let played = 0;
  for (const games of [100, 200, 300]) {
    await page.evaluate(async (count) => {
      const find = (selector: string): HTMLElement | null => document.querySelector(selector);
      for (let left = count; left > 0; ) {
        // A square that was just struck would ignore a second tap.
        const free = document.querySelectorAll<HTMLElement>("[data-square]:not([aria-disabled])");
        if (find("[data-outcome=playing]")) free[Math.floor(Math.random() * free.length)]?.click();
        else {
          find(".toolbar button")?.click();
          left--;
          // Yew puts off drawing after a slow update.
          while (!find("[data-outcome=playing]")) await new Promise((next) => setTimeout(next));
        }
        await new Promise((resolve) => setTimeout(resolve));
      }
    }, games - played);
    played = games;
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    const { nodes } = await devtools.send("Memory.getDOMCounters");
    const wasm = await page.evaluate(() => seen.memory?.buffer.byteLength ?? 0);
    const figures = `wasm ${wasm >> 10} KiB, script heap ${usedSize >> 10} KiB, ${nodes} nodes`;
    report(`Memory after ${games} games`, figures);
  }
  const score = (await game.score()).split(" ");
  expect(score.reduce((sum, count) => sum + Number(count), 0)).toBe(300);
});

test("opening long links", async ({ game, page }) => {
  for (const turns of [1000, 10_000]) {
    const samples = await repeat(9, async () => {
      await game.open();
      await page.evaluate(() => localStorage.clear());
      await game.open();
      return page.evaluate(async (link) => {
        const start = performance.now();
        location.hash = link;
        while (!document.querySelector(".struck")) await new Promise((next) => setTimeout(next));
        return performance.now() - start;
      }, endlessLink(turns));
    });
    reportTimes(`A pasted link of ${turns} turns opens`, samples);
  }
});

test("a move, with short past games and with long ones", async ({ game, page }) => {
  for (const turns of [4, 10_000]) {
    await game.open();
    await page.evaluate((link) => {
      localStorage.clear();
      for (let id = 10; id < 60; id++) {
        const line = `2 ${id} game 2 counts both id=${id}&${link}`;
        localStorage.setItem(`tricky-tic-tac-toe/open/${id}`, line);
      }
    }, endlessLink(turns));
    // The first visit converts them from version 2.
    await game.open();
    await game.open("vs=friend&size=11");
    const playableAt = await page.evaluate(() => seen.playableAt);
    const samples = await page.evaluate(async () => {
      const times: number[] = [];
      for (const square of [...document.querySelectorAll<HTMLElement>("[data-square]")].slice(
        0,
        31,
      )) {
        await new Promise((next) => setTimeout(next, 100));
        const start = performance.now();
        square.click();
        times.push(performance.now() - start);
      }
      return times;
    });
    reportTimes(`A move and its saving, with 50 past games of ${turns} turns`, samples);
    report("  Opening the page", `${playableAt.toFixed(0)} ms`);
  }
});

test("5,000 finished games, against none", async ({ browser, site }) => {
  const [full, empty] = [
    new Game(await browser.newPage(), site),
    new Game(await browser.newPage(), site),
  ];
  const opponents = ["friend", "random", "blocker", "planner", "perfect"];
  const lines = Array.from({ length: 5000 }, (_, game) => {
    const link = `vs=${opponents[game % 5]}&id=${(2 ** 47 + game).toString(16)}`;
    return `2 ${1_700_000_000_000 + game} game 9 counts both ${link}&moves=a1.b2.c3.b1.b3.a3.c1.c2.a2\n`;
  });
  const buffer = Buffer.from(`tricky-tic-tac-toe backup 2\n${lines.join("")}end 5000`);
  await full.open();
  await full.fromMenu("Backup");
  await full.page
    .locator("[type=file]")
    .setInputFiles({ name: "games.txt", mimeType: "text/plain", buffer });
  await expect(full.status).toContainText("5,000 new games");
  report(
    "They take, in storage",
    `${await full.page.evaluate(() => Object.entries(localStorage).join().length)} characters`,
  );

  /** From a click to its result, laid out. */
  const press = (game: Game, selector: string): Promise<number> =>
    game.page
      .locator(selector)
      .first()
      .evaluate(async (button: HTMLElement) => {
        await new Promise((next) => setTimeout(next, 100));
        const start = performance.now();
        button.click();
        await new Promise((next) => setTimeout(next));
        document.body.getBoundingClientRect();
        return performance.now() - start;
      });
  const times = [full, empty].map((game) => ({ game, start: [0], move: [0], list: [0] }));
  for (const { game } of times) await watch(game.page);
  for (let round = 0; round < 15; round++) {
    for (const { game, start, move, list } of times) {
      await game.open("vs=friend");
      start[round] = await game.page.evaluate(() => seen.playableAt);
      await press(game, "[data-square=a1]");
      move[round] = await press(game, "[data-square=b2]");
      await game.press("Menu");
      list[round] = await press(game, '[aria-label="Your games"]');
    }
  }
  for (const measure of ["start", "move", "list"] as const) {
    const [many = 0, none = 0] = times.map((it) => median(it[measure]));
    report(
      `  ${measure}`,
      `${many.toFixed(1)} ms against ${none.toFixed(1)} ms: ${(many / none).toFixed(2)}`,
    );
  }
});

test("opening a puzzle", async ({ game, page }) => {
  await game.open("puzzle=daily");
  await game.press("Back");
  const samples: number[] = [];
  for (const set of await page.locator(".tracks button").all()) {
    samples.push(
      await set.evaluate(async (button: HTMLElement) => {
        const start = performance.now();
        button.click();
        while (!document.querySelector("[data-puzzle]"))
          await new Promise((next) => setTimeout(next));
        return performance.now() - start;
      }),
    );
    await game.press("Back");
  }
  reportTimes("A puzzle of each game opens", samples);
});

test("opening a sheet, straight after a cold start", async ({ browser, site }) => {
  site.encode = brotli;
  site.headers["content-encoding"] = "br";
  for (const [name, opener, shown] of [
    ["The menu", '[aria-label="Menu"]', "dialog[open]"],
    ["The games", ".mode .game", "dialog[open]"],
    ["The opponents", "[data-opponent]", "dialog[open]"],
    ["The review", '[aria-label="Review"]', "[data-review]"],
    ["Puzzles and lessons", '[aria-label="Puzzles and lessons"]', ".daily"],
  ] as const) {
    const downloads = new Set<string>();
    const samples = await repeat(5, async () => {
      // The offline copy would hide any download.
      const game = new Game(await browser.newPage({ serviceWorkers: "block" }), site);
      await throttle(game.page);
      await game.open("vs=friend&moves=a1.a2.b1.b2");
      await game.page.waitForLoadState("networkidle");
      const before = site.requests.length;
      const ms = await game.page.evaluate(timeClick, [opener, shown] as const);
      await game.page.waitForTimeout(500);
      for (const file of site.requests.slice(before)) downloads.add(file);
      await game.page.close();
      return ms;
    });
    reportTimes(`${name} opens, on slow 4G`, samples);
    report("  Downloads that it starts", [...downloads].join(", ") || "none");
  }
});

test("the analysis board", async ({ game, page }) => {
  const step = '[aria-label="Previous turn"]';
  for (const [name, link] of [
    ["3 by 3, tricky", "tricky=50&moves=b2.a1.c3.a3-b2"],
    ["15 by 15", "size=15&moves=h8.i9.h9.h10"],
    ["ultimate", "game=ultimate&moves=e5.d4.b2.e4"],
  ] as const) {
    const timed = (shown: string) =>
      repeat(9, async () => {
        await game.open(`${link}&analyse=on`);
        await page.locator("[data-candidate]").first().waitFor();
        return page.evaluate(timeClick, [step, shown] as const);
      });
    reportTimes(`A step shows, ${name}`, await timed('[data-shown-turn="3"]'));
    reportTimes("  Its top moves show", await timed('[data-shown-turn="3"] [data-candidate]'));
  }
});

test("a first hint", async ({ game, page }) => {
  for (const link of ["size=15&moves=h8.i9.h9.h10", "game=ultimate&moves=e5.d4.b2.e4"]) {
    const samples = await repeat(9, async () => {
      await game.open(`${link}&vs=friend`);
      const time = await page.evaluate(timeClick, ['[aria-label="Hints"]', "[data-best]"] as const);
      await game.flip("Hints");
      return time;
    });
    reportTimes(`A first hint, ${link}`, samples);
  }
});

test("reviewing 40 turns on the largest board", async ({ game, page }) => {
  await game.open("size=15&vs=friend&hints=on");
  // The hints play, but throw each win away so that the game lasts.
  for (let turn = 0; turn < 40; turn++) {
    const free = page.locator("[data-square]:not([aria-disabled])");
    await page.locator("[data-best]").first().waitFor();
    const isWinning = /wins (now|with|by)/.test(await page.locator(".suggestion").innerText());
    await (isWinning ? free.first() : page.locator("[data-best]").first()).click();
  }
  const link = `size=15&vs=friend&moves=${await game.moves()}`;
  const samples = await repeat(3, async () => {
    await game.open(link);
    return page.evaluate(timeClick, ['[aria-label="Review"]', ".graph .curve"] as const);
  });
  reportTimes(`A review of ${link.split(".").length} turns on 15 by 15`, samples);
});

test("the workshop", async ({ game, page }) => {
  const longTasks = async (): Promise<void> => {
    const tasks = await page.evaluate(() => seen.tasks.splice(0));
    report("  Tasks over 50 ms", tasks.map(Math.round).join(", ") || "none");
  };
  /** Goes to a bench as a person does, so that loading the page is no part of its tasks. */
  const visit = async (link: string): Promise<void> => {
    await game.open();
    await page.waitForTimeout(300);
    await page.evaluate((link) => {
      seen.tasks.length = 0;
      location.hash = link;
    }, link);
    await page.waitForTimeout(500);
  };
  const timed = async (opener: string, shown: string): Promise<number> => {
    await page.waitForTimeout(50);
    return page.evaluate(timeClick, [opener, shown] as const);
  };

  await visit("learn=cards&cards=win.block.fork.stop-fork.centre.opposite");
  const verdicts = await repeat(15, async () => {
    const time = await timed('.stock [aria-label="Corner"]', "[data-verdict=unbeaten]");
    return Math.max(time, await timed('[aria-label="Remove the card"]', "[data-verdict=beaten]"));
  });
  reportTimes("A verdict on the cards", verdicts);
  await longTasks();

  await visit("learn=cards&cards=win.block.stop-fork.centre.corner");
  const odds = await timed(".tricky", ".bot-odds:not(:has(.unknown))");
  report("Their odds under lightning", `${odds.toFixed(0)} ms`);
  await longTasks();

  await visit("learn=search&algorithm=minimax");
  const steps = await repeat(100, () =>
    page.evaluate(async () => {
      const [start, before] = [performance.now(), document.querySelector(".headline")?.textContent];
      document.querySelector<HTMLElement>(".walk .primary")?.click();
      await new Promise(requestAnimationFrame);
      const isDrawn = document.querySelector(".headline")?.textContent !== before;
      return isDrawn ? performance.now() - start : Number.POSITIVE_INFINITY;
    }),
  );
  reportTimes("A step of the tree, to the next frame", steps);
  await longTasks();

  for (const trainer of ["Easy", "Expert"]) {
    await visit("learn=matchboxes");
    await page.evaluate((trainer) => {
      const list = document.querySelector("select") as HTMLSelectElement;
      list.value = trainer;
      list.dispatchEvent(new Event("change", { bubbles: true }));
    }, trainer);
    const samples = await repeat(5, () =>
      page.evaluate(async () => {
        const bench = document.querySelector("[data-matchboxes]") as HTMLElement;
        const [start, goal] = [performance.now(), Number(bench.dataset.games) + 1000];
        for (let press = 0; press < 10; press++) {
          bench.querySelector<HTMLElement>(".repeatable")?.click();
          await new Promise((next) => setTimeout(next));
        }
        while (Number(bench.dataset.games) < goal) await new Promise(requestAnimationFrame);
        return performance.now() - start;
      }),
    );
    reportTimes(`1,000 training games against ${trainer}`, samples);
    await longTasks();
  }
});

/** From a click to the frame that shows what it opens. */
async function timeClick([opener, shown]: readonly [string, string]): Promise<number> {
  const start = performance.now();
  document.querySelector<HTMLElement>(opener)?.click();
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(shown));
  return performance.now() - start;
}

test("importing results", async ({ game, page }) => {
  const link = "v=1&size=3&line=3&vs=blocker&side=x&tricky=0&clear=any&hints=off";
  const line = (_: unknown, at: number): string =>
    `2 ${1_798_000_000_000 + at} result 1 0 0 ${link}&id=${(2 ** 46 + at).toString(16)}\n`;
  for (const count of [10_000, 30_000]) {
    const lines = Array.from({ length: count }, line).join("");
    const buffer = Buffer.from(`tricky-tic-tac-toe backup 2\n${lines}end ${count}\n`);
    const samples = await repeat(5, async () => {
      await game.open();
      await page.evaluate(() => localStorage.clear());
      await game.open();
      await game.fromMenu("Backup");
      const timed = page.evaluate(async (count) => {
        await new Promise((next) => addEventListener("change", next, { capture: true }));
        const start = performance.now();
        do await new Promise(requestAnimationFrame);
        while (!document.querySelector(`[data-wins="${count}"]`));
        return performance.now() - start;
      }, count);
      const file = { name: "backup.txt", mimeType: "text/plain", buffer };
      await page.getByLabel("Load a backup").setInputFiles(file);
      return timed;
    });
    reportTimes(`A backup of ${count} results loads, and is saved`, samples);
    await game.open();
    await game.expectScore(`${count} 0 0`);
    report("  Opening the page", `${(await page.evaluate(() => seen.playableAt)).toFixed(0)} ms`);
  }
});
