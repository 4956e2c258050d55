import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST, ROOT } from "./support/site.ts";
import { expect, test } from "./support/test.ts";

test("the unpacked archive plays under any path and wasm type @main-flow", async ({
  game,
  site,
}) => {
  const folder = mkdtempSync(join(tmpdir(), "unpacked-"));
  execFileSync("tar", ["-xzf", join(ROOT, "target/tricky-tic-tac-toe.tar.gz"), "-C", folder]);
  site.folder = join(folder, "tricky-tic-tac-toe");
  site.path = "/games/ttt/";
  site.types[".wasm"] = "application/octet-stream";
  await game.open("vs=perfect&tricky=50");
  await game.playOut();
  await game.expectOutcome(/^(x|o|draw)$/);
  rmSync(folder, { recursive: true });
});

test("the board’s outline shows where the board will be", async ({ game, page, site }) => {
  const release = site.hold(/\.wasm$/);
  await page.goto(site.url, { waitUntil: "domcontentloaded" });
  await expect(page.locator(".outline i").last()).toBeVisible();
  const outline = await page.locator(".board").boundingBox();
  release();
  await game.board.waitFor();
  expect(await page.locator(".board").boundingBox()).toEqual(outline);
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says what to do", async ({ page, site }) => {
    await page.goto(site.url);
    await expect(page.locator(".failure")).toBeVisible();
    expect(await page.locator(".failure").textContent()).toContain("needs JavaScript. Turn it on");
  });
});

test.describe("when something goes wrong", () => {
  test.use({ allowedErrors: /./ });

  test("the policy stops scripts and requests that are not ours", async ({ game, page, site }) => {
    await game.open();
    const stopped = await page.evaluate(
      async (otherOrigin) => {
        const directives: string[] = [];
        addEventListener("securitypolicyviolation", (e) => directives.push(e.effectiveDirective));
        document.body.append(Object.assign(document.createElement("script"), { text: "1" }));
        await fetch(otherOrigin).catch(() => {});
        while (directives.length < 2) await new Promise(requestAnimationFrame);
        return directives;
      },
      site.url.replace("127.0.0.1", "localhost"),
    );
    expect(stopped).toEqual(["script-src-elem", "connect-src"]);
  });

  for (const file of ["js", "wasm"]) {
    test(`a failed download of the ${file} is explained`, async ({ game, page, site }) => {
      site.missing = new RegExp(`\\.${file}$`);
      await page.goto(site.url);
      await expect(game.alert).toContainText("did not download. Check your connection");
    });
  }

  test("a local file is explained", async ({ game, page }) => {
    await page.goto(pathToFileURL(join(DIST, "index.html")).href);
    await expect(game.alert).toContainText("Put this folder on a web server");
  });

  test("a browser without WebAssembly is told so", async ({ game, page, site }) => {
    await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
    await page.goto(site.url);
    await expect(game.alert).toContainText("needs WebAssembly");
  });

  test("a panic is explained, and a reload has the game", async ({ game, page }) => {
    await game.open("vs=friend");
    // Yew panics when the browser refuses to draw.
    await page.evaluate(() => {
      document.createElementNS = () => {
        throw new Error("Broken on purpose");
      };
    });
    await game.click("b2");
    await expect(game.alert).toContainText("Reload the page");
    await game.reload();
    await game.expectMarks("... .x. ...");
  });
});
