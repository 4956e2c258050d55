import { join } from "node:path";
import type { Page } from "@playwright/test";
import { ROOT, type Site } from "../../tests/browser/support/site.ts";
import { expect, test } from "../../tests/browser/support/test.ts";
import { repeat, report, reportTimes } from "./figures.ts";

type Setting = [chance: number, onlyMarked: boolean];

const DEFAULT: Setting = [50, false];
/** Marks are hit most often here, so it takes the most sweeps to settle. */
const STORMIEST: Setting = [90, true];

let loads = 0;

/** Times a function of solver_probe.rs in a module that nothing has warmed up. */
async function cold(
  page: Page,
  site: Site,
  name: string,
  setting: Setting,
): Promise<{ ms: number; value: number; hintsMs: number }> {
  site.folder = join(ROOT, "target/probe");
  await page.goto(`${site.url}solver_probe.js`);
  return page.evaluate(
    async ({ name, setting, load }) => {
      const probe = await import(location.href);
      const wasm = await (await fetch("solver_probe_bg.wasm")).arrayBuffer();
      // Chromium reuses the compiled code of a module with the same bytes. This adds a section.
      const tag = [0, 3, 0, load >> 8, load & 255];
      await probe.default({ module_or_path: new Uint8Array([...new Uint8Array(wasm), ...tag]) });
      // Lets the browser finish opening the tab.
      await new Promise((resolve) => setTimeout(resolve, 100));
      const start = performance.now();
      const value = probe[name](...setting);
      const ms = performance.now() - start;
      probe.solve(...setting);
      const solved = performance.now();
      for (let call = 0; call < 100; call++) probe.hints(...setting);
      return { ms, value, hintsMs: (performance.now() - solved) / 100 };
    },
    { name, setting, load: loads++ },
  );
}

test.use({ allowedErrors: /404/ });

test("solving, against plain value iteration", async ({ page, site }) => {
  for (const setting of [DEFAULT, STORMIEST]) {
    const label = `${setting[1] ? "marked" : "any"} ${setting[0]}%`;
    const solved = await cold(page, site, "solve", setting);
    for (const name of ["solve", "plain_value_iteration"]) {
      const samples = await repeat(9, async () => {
        const { ms, value } = await cold(page, site, name, setting);
        expect(value).toBeCloseTo(solved.value, 7);
        return ms;
      });
      reportTimes(`${name}, ${label}`, samples);
    }
    report(`a set of hints and the best move, ${label}`, `${solved.hintsMs.toFixed(3)} ms`);
  }
});
