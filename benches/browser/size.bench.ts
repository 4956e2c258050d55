import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "../../tests/browser/support/site.ts";
import { expect, test } from "../../tests/browser/support/test.ts";
import { brotli, report } from "./figures.ts";

const BUDGET_BYTES = 150_000;

// The offline copy is made after the game is ready, so it is no part of this.
test.use({ serviceWorkers: "block" });

test("the first move is within the size budget", async ({ game, site }) => {
  await game.open("vs=perfect&tricky=50&hints=on");
  await game.click("b2");
  await expect.poll(() => game.moves()).toContain(".");

  // A browser with a window asks for the last two as well.
  let total = 0;
  for (const name of new Set([...site.requests, "icon.svg", "manifest.webmanifest"])) {
    const bytes = brotli(readFileSync(join(DIST, name))).length;
    report(name, `${bytes} bytes`);
    total += bytes;
  }
  report("Everything for the first move, after brotli", `${total} of ${BUDGET_BYTES} bytes`);
  expect(total).toBeLessThanOrEqual(BUDGET_BYTES);
});
