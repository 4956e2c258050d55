import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "../../tests/browser/support/site.ts";
import { test } from "../../tests/browser/support/test.ts";
import { median, repeat, report } from "./figures.ts";

const NATIVE = join(ROOT, "target/fast/examples/search_speed");
const LINKS = [
  "size=11&line=5&moves=c3.f6.h4.g5",
  "size=11&line=5&moves=b2.f6.e5.g5.e7.e6.g6.f5",
  "size=7&line=4&tricky=50&moves=b2.d4",
];

/** Searches of 250 ms, as positions a second. */
const rate = (counts: number[]): number => 4 * median(counts);

test("positions a second, natively and in the page’s worker", async ({ game, page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request: string) {
      const keep = ({ data }: MessageEvent<string>): void => {
        document.body.dataset.positions = data.split(" ")[3];
      };
      this.addEventListener("message", keep, { once: true });
      post.call(this, request);
    };
  });
  const search = async (link: string): Promise<number> => {
    await page.evaluate(() => delete document.body.dataset.positions);
    await game.paste(`${link}&vs=friend&hints=on`);
    return Number(await page.locator("body[data-positions]").getAttribute("data-positions"));
  };

  await game.open();
  await game.untilCached();
  for (const link of LINKS) {
    const native = await repeat(9, async () => Number(execFileSync(NATIVE, [link])));
    const browser = await repeat(9, async () => {
      // Other rules make the search forget, as the native one starts afresh too.
      await search("size=4&line=3");
      return search(link);
    });
    const ratio = (rate(native) / rate(browser)).toFixed(2);
    report(link, `native ${rate(native)}/s, browser ${rate(browser)}/s, ${ratio} times`);
  }
});

test("the worker’s memory", async ({ game, page }) => {
  await game.open();
  for (const rules of ["size=4&line=3", "size=7&line=4&tricky=50", "size=11"]) {
    await game.paste(`${rules}&vs=friend&hints=on`);
    await page.locator(".best").waitFor();
  }
  // Asked to load again, wasm-bindgen hands back what it has already loaded.
  const bytes = await page
    .workers()[0]
    ?.evaluate("search({}).then((it) => it.memory.buffer.byteLength)");
  report("The worker’s memory, after every length of line", `${Number(bytes) / 2 ** 20} MiB`);
});
