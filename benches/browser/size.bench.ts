import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "../../tests/browser/support/site.ts";
import { expect, test } from "../../tests/browser/support/test.ts";
import { brotli, report } from "./figures.ts";

/** It is there to catch accidents. */
const BUDGET_BYTES = 560_000;

const isCatalogue = (name: string): boolean => name.startsWith("words-");
const sum = (sizes: number[]): number => sizes.reduce((total, bytes) => total + bytes, 0);

function weigh(name: string): number {
  const bytes = brotli(readFileSync(join(DIST, name))).length;
  report(`  ${name}`, `${bytes} bytes`);
  return bytes;
}

// The offline copy is made after the game is ready, so it is counted apart.
test.use({ serviceWorkers: "block" });

test("the first move is within the size budget, in every language", async ({ game, site }) => {
  await game.open("vs=perfect&tricky=50&hints=on");
  await game.click("b2");
  await expect.poll(() => game.moves()).toContain(".");

  // A browser with a window asks for the last two as well.
  const common = [...new Set([...site.requests, "icon.svg", "manifest.webmanifest"])];
  const sizes = common.filter((name) => !isCatalogue(name)).map(weigh);
  const largest = Math.max(...readdirSync(DIST).filter(isCatalogue).map(weigh));
  const total = sum(sizes) + largest;
  report(
    "The first move after brotli, in the largest language",
    `${total} of ${BUDGET_BYTES} bytes`,
  );
  expect(total).toBeLessThanOrEqual(BUDGET_BYTES);

  const { files } = JSON.parse(readFileSync(join(DIST, "release.json"), "utf8"));
  const later = [...Object.keys(files), "release.json", "sw.js"];
  const rest = sum(later.filter((name) => !isCatalogue(name) && !common.includes(name)).map(weigh));
  report("All of a first visit, with the offline copy", `${total + rest} bytes`);
});
