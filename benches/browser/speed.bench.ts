import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import type { Game } from "../../tests/browser/support/game.ts";
import { ROOT } from "../../tests/browser/support/site.ts";
import { test } from "../../tests/browser/support/test.ts";
import { median, repeat, report, reportTimes } from "./figures.ts";

const NATIVE = join(ROOT, "target/fast/examples/search_speed");
const LINKS = [
  "size=15&line=5&moves=e5.h8.j6.i7",
  "size=11&line=5&moves=b2.f6.e5.g5.e7.e6.g6.f5",
  "size=7&line=4&tricky=50&moves=b2.d4",
  "game=ultimate&moves=e5.d4.a1.b2",
];

/** The worker that the page started. */
declare const overheard: { worker: Worker };

/** Searches of 250 ms, as positions a second. */
const rate = (counts: number[]): number => 4 * median(counts);

type Task = "hints" | { move: string };

/** Puts a question to the page's worker, with the page at rest. The position is a link. */
function ask(page: Page, task: Task, position: string): Promise<{ positions: number; ms: number }> {
  const question = JSON.stringify({ position, task });
  return page.evaluate(async (question) => {
    const start = performance.now();
    const { data } = await new Promise<MessageEvent<string>>((resolve) => {
      overheard.worker.addEventListener("message", resolve, { once: true });
      overheard.worker.postMessage(question);
    });
    return { positions: JSON.parse(data).positions, ms: performance.now() - start };
  }, question);
}

/** Asked to load again, wasm-bindgen hands back what it has already loaded. */
async function reportMemory(page: Page): Promise<void> {
  const script = "wasm_bindgen({}).then((it) => it.memory.buffer.byteLength)";
  const bytes = await page.workers().at(-1)?.evaluate(script);
  report("  The worker’s memory", `${(Number(bytes) / 2 ** 20).toFixed(1)} MiB`);
}

async function startWorker(game: Game, link: string): Promise<void> {
  await game.open(`${link}&vs=friend&hints=on`);
  await game.page.locator(".best").first().waitFor();
}

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (...message: unknown[]) {
      Object.assign(window, { overheard: { worker: this } });
      Reflect.apply(post, this, message);
    };
  }),
);

test("positions a second, natively and in the page’s worker", async ({ game, page }) => {
  for (const link of LINKS) {
    await startWorker(game, link);
    const [native, browser, replies]: [number[], number[], number[]] = [[], [], []];
    while (native.length < 9) {
      native.push(Number(execFileSync(NATIVE, [link])));
      // Other rules make the search forget, as the native one starts afresh too.
      await ask(page, { move: "expert" }, `${link}&tricky=11`);
      const { positions, ms } = await ask(page, { move: "perfect" }, link);
      browser.push(positions);
      replies.push(ms);
    }
    const share = (rate(browser) / rate(native)).toFixed(2);
    report(link, `native ${rate(native)}/s, browser ${rate(browser)}/s, which is ${share} of it`);
    reportTimes("  A reply", replies);
    await reportMemory(page);
  }
});

test("solving vanishing, in a fresh worker each time", async ({ game, page }) => {
  const settings = ["0", "10", "50", "90", "10&clear=marked", "50&clear=marked", "90&clear=marked"];
  for (const setting of settings) {
    const samples = await repeat(3, async () => {
      await startWorker(game, "size=4");
      return (await ask(page, "hints", `game=vanishing&tricky=${setting}`)).ms;
    });
    reportTimes(`Vanishing, tricky=${setting}`, samples);
  }
  await reportMemory(page);
});
