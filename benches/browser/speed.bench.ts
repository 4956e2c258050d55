import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { ROOT } from "../../tests/browser/support/site.ts";
import { test } from "../../tests/browser/support/test.ts";
import { median, report } from "./figures.ts";

const NATIVE = join(ROOT, "target/fast/examples/search_speed");
const LINKS = [
  "size=11&line=5&moves=c3.f6.h4.g5",
  "size=11&line=5&moves=b2.f6.e5.g5.e7.e6.g6.f5",
  "size=7&line=4&tricky=50&moves=b2.d4",
];
const OTHER_RULES = `1 x ${"?".repeat(16)} size=4&line=3`;

/** The worker that the page started, and the last thing that it was asked. */
declare const overheard: { worker: Worker; request: string };

/** Searches of 250 ms, as positions a second. */
const rate = (counts: number[]): number => 4 * median(counts);

/** Repeats the page's last request, with the page at rest, and returns the positions searched. */
function searchAgain(page: Page): Promise<number> {
  return page.evaluate(async (otherRules) => {
    const { worker, request } = overheard;
    const ask = (text: string): Promise<MessageEvent<string>> =>
      new Promise((resolve) => {
        worker.addEventListener("message", resolve, { once: true });
        worker.postMessage(text);
      });
    // Other rules make the search forget, as the native one starts afresh too.
    await ask(otherRules);
    return Number((await ask(request)).data.split(" ")[3]);
  }, OTHER_RULES);
}

test("positions a second, natively and in the page’s worker", async ({ game, page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request: string) {
      Object.assign(window, { overheard: { worker: this, request } });
      post.call(this, request);
    };
  });
  await game.open();
  await game.untilCached();
  for (const link of LINKS) {
    await game.paste(`${link}&vs=friend&hints=on`);
    await page.locator(".best").waitFor();
    const [native, browser]: [number[], number[]] = [[], []];
    while (native.length < 15) {
      native.push(Number(execFileSync(NATIVE, [link])));
      browser.push(await searchAgain(page));
    }
    const ratio = (rate(native) / rate(browser)).toFixed(2);
    report(link, `native ${rate(native)}/s, browser ${rate(browser)}/s, ${ratio} times`);
  }

  // Asked to load again, wasm-bindgen hands back what it has already loaded.
  const bytes = await page
    .workers()[0]
    ?.evaluate("search({}).then((it) => it.memory.buffer.byteLength)");
  report("The worker’s memory, after every length of line", `${Number(bytes) / 2 ** 20} MiB`);
});
