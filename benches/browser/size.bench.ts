import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "../../tests/browser/support/site.ts";
import { expect, test } from "../../tests/browser/support/test.ts";
import { brotli, report } from "./figures.ts";

/** It is there to catch accidents. No design is chosen for its bytes. */
const BUDGET_BYTES = 300_000;

// The offline copy is made after the game is ready, so it is no part of this.
test.use({ serviceWorkers: "block" });

test("the first move is within the size budget, in every language", async ({ game, site }) => {
  await game.open("vs=perfect&tricky=50&hints=on");
  await game.click("b2");
  await expect.poll(() => game.moves()).toContain(".");

  const weigh = (name: string): number => {
    const bytes = brotli(readFileSync(join(DIST, name))).length;
    report(name, `${bytes} bytes`);
    return bytes;
  };
  const isCatalogue = (name: string): boolean => name.startsWith("words-");
  // A browser with a window asks for the last two as well.
  const common = [...new Set([...site.requests, "icon.svg", "manifest.webmanifest"])];
  const sizes = common.filter((name) => !isCatalogue(name)).map(weigh);
  const largest = Math.max(...readdirSync(DIST).filter(isCatalogue).map(weigh));
  const total = sizes.reduce((sum, bytes) => sum + bytes, largest);
  report(
    "The first move after brotli, in the largest language",
    `${total} of ${BUDGET_BYTES} bytes`,
  );
  expect(total).toBeLessThanOrEqual(BUDGET_BYTES);
});
