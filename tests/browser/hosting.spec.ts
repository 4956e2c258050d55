import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST, ROOT } from "./support/site.ts";
import { waitOut } from "./support/stalls.ts";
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

for (const ending of ["", "?utm_source=chat", "#lang=es"]) {
  test(`a tap on the outline at /${ending} shows its X at once, and is played`, async ({
    game,
    page,
    site,
  }) => {
    const release = site.hold(/\.wasm$/);
    await page.goto(site.url + ending, { waitUntil: "domcontentloaded" });
    await page.locator("[data-outline-square=c3]").click();
    await page.locator("[data-outline-square=a1]").click();
    await expect(page.locator("[data-mark=x]")).toHaveAttribute("data-outline-square", "c3");
    release();
    await expect.poll(() => game.moves()).toMatch(/^c3\.\w+$/);
  });
}

test("the outline invites no tap when another game is to come", async ({ game, page, site }) => {
  const expectNoSquares = async (ending: string): Promise<void> => {
    site.hold(/\.wasm$/);
    await page.goto("about:blank");
    await page.goto(site.url + ending, { waitUntil: "domcontentloaded" });
    await expect(page.locator(".outline")).toBeVisible();
    await expect(page.locator("[data-outline-square]:visible")).toHaveCount(0);
    site.held = undefined;
  };
  await expectNoSquares("#size=7");
  await expectNoSquares("?size=7");
  await game.open("vs=friend&moves=b2");
  await expectNoSquares("");
});

test("the browser’s bar has the colour of the theme", async ({ game, page }) => {
  const expectTheme = async (theme: string): Promise<void> => {
    await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
    const [bar, background] = await page.evaluate(() => [
      [...document.querySelectorAll<HTMLMetaElement>("meta[name=theme-color]")].find(
        ({ media }) => matchMedia(media).matches,
      )?.content,
      getComputedStyle(document.body).getPropertyValue("--page"),
    ]);
    expect(bar).toBe(background);
  };
  await game.open();
  await game.fromMenu("Dark");
  await expectTheme("dark");
  await page.emulateMedia({ colorScheme: "dark" });
  await game.press("Light");
  await expectTheme("light");
  await game.open();
  await expectTheme("light");
});

test("the outline takes the saved theme, and passes over a damaged one", async ({
  game,
  page,
  site,
}) => {
  const expectOutline = async (saved: string, theme: string): Promise<void> => {
    await page.evaluate(
      (it) => localStorage.setItem("tricky-tic-tac-toe:preference/theme", it),
      saved,
    );
    await page.reload({ waitUntil: "domcontentloaded" });
    await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
  };
  await game.open();
  site.hold(/\.wasm$/);
  await expectOutline('{ "v": 3, "item": { "preference": { "theme": "dark" } } }', "dark");
  await expectOutline('{"v":3,"item":{"preference":{"theme":"dark"', "light");
});

test("the one-file edition plays from a local file @main-flow", async ({ game, page }) => {
  const file = join(DIST, "tricky-tic-tac-toe.html");
  expect(statSync(file).size).toBeLessThan(1_700_000);
  await page.goto(
    `${pathToFileURL(file).href}#size=11&vs=perfect&moves=a1.k11.b1.k10.c1.k9.f6.k8.d1`,
  );
  await game.expectOutcome("o");
  await game.press("Review");
  await expect(game.analysis).toContainText("was the worst mistake");
  await expect(game.alert).toHaveCount(0);
});

test("the one-file edition sends a game with no path in it", async ({ game, page }) => {
  await page.addInitScript(() => {
    const writeText = async (text: string) => sessionStorage.setItem("copied", text);
    Object.defineProperty(navigator, "clipboard", { value: { writeText } });
  });
  await page.goto(
    `${pathToFileURL(join(DIST, "tricky-tic-tac-toe.html")).href}#vs=friend&moves=b2`,
  );
  await game.press("Copy link");
  await expect(game.status).toContainText("paste it into the game’s move field");
  const copied = await page.evaluate(() => sessionStorage.copied);
  expect(copied).toMatch(/^#len=/);
  await game.open();
  await page.locator("input[name=move]").fill(copied);
  await page.keyboard.press("Enter");
  await expect(game.status).toContainText("You are O. Your turn.");
});

test("a shared link has a title, a description and a picture", async ({ game, page, site }) => {
  await game.open();
  const tag = (name: string) => page.locator(`[property="og:${name}"]`).getAttribute("content");
  expect(`${await tag("title")}: ${await tag("description")}`).toMatch(/Tic-Tac-Toe: .*lightning/);
  const picture = await (await page.request.get(site.url + (await tag("image")))).body();
  expect([picture.readUInt32BE(16), picture.readUInt32BE(20)]).toEqual([1200, 630]);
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
      site.missing = undefined;
      await game.press("Reload");
      await game.board.waitFor();
    });
  }

  for (const file of [/^index/, /^app-/, /^app_bg-/, /^words-/]) {
    test(`a stall in ${file.source} is explained, and can be tried again @main-flow`, async ({
      game,
      page,
      site,
    }) => {
      site.stall(file);
      await page.clock.install();
      await page.goto(site.url, { waitUntil: "commit" });
      await expect.poll(() => site.requests.some((name) => file.test(name))).toBe(true);
      await expect.poll(() => site.requests.some((name) => name.endsWith(".wasm"))).toBe(true);
      await waitOut(page, game.alert, "did not download");
      site.trickled = undefined;
      await game.press("Reload");
      await game.board.waitFor();
    });
  }

  test("a download that is slow but steady is waited for", async ({ game, page, site }) => {
    const PIECES = 8;
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(1000);
    // This counts the bytes that the page has read.
    await page.addInitScript(() => {
      const { enqueue } = ReadableStreamDefaultController.prototype;
      const counts = new Map<unknown, number>();
      ReadableStreamDefaultController.prototype.enqueue = function (chunk: Uint8Array) {
        enqueue.call(this, chunk);
        counts.set(this, (counts.get(this) ?? 0) + chunk.length);
        Object.assign(window, { bytesRead: Math.max(...counts.values()) });
      };
    });
    site.trickled = {
      file: /\.wasm$/,
      async *pieces(body) {
        const size = Math.ceil(body.length / PIECES);
        for (let sent = 0; sent < body.length; sent += size) {
          if (sent > 0) {
            await expect.poll(() => page.evaluate("window.bytesRead")).toBe(sent);
            await page.clock.runFor(8000);
          }
          yield body.subarray(sent, sent + size);
        }
        await page.clock.resume();
      },
    };
    await page.goto(site.url);
    await game.board.or(game.alert).waitFor({ timeout: 60_000 });
    await expect(game.alert).toHaveCount(0);
  });

  test("once the game runs, a sheet opens with nothing more from the host", async ({
    game,
    site,
  }) => {
    await game.open();
    site.missing = /./;
    await game.press("Menu");
    await expect(game.dialog).toContainText("Your games");
    await expect(game.alert).toHaveCount(0);
  });

  test("a host’s own policy, or its changes to the scripts, are named", async ({
    game,
    page,
    site,
  }) => {
    site.encode = (body) => Buffer.from(`${body}`.replaceAll("<script>", "<script>;"));
    await page.goto(site.url);
    await expect(game.alert).toContainText("host has changed the page’s scripts");
    site.encode = (body) => body;
    site.headers["content-security-policy"] = "default-src 'self'";
    await page.reload();
    await expect(game.alert).toBeInViewport();
    await expect(game.alert).toContainText("security policy blocks them");
    site.headers["content-security-policy"] = "default-src 'self' 'unsafe-inline'";
    await page.reload();
    await expect(game.alert).toContainText("policy blocks WebAssembly");
  });

  test("it runs at a folder’s name with no slash", async ({ game, page, site }) => {
    site.path = "/ttt/";
    await page.goto(`${site.url.slice(0, -1)}#size=5&vs=perfect&side=o`);
    await game.expectTurn("o");
    await expect(game.alert).toHaveCount(0);
  });

  test("a local file is explained", async ({ game, page }) => {
    await page.goto(pathToFileURL(join(DIST, "index.html")).href);
    await expect(game.alert).toContainText("put this folder on a web server");
  });

  test("a browser without WebAssembly is told so", async ({ game, page, site }) => {
    await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
    await page.goto(site.url);
    await expect(game.alert).toContainText("needs WebAssembly");
  });

  // Safari 15 does not know the policy's word for wasm, and 14 cannot compile the program.
  for (const refusal of ["Module", "instantiateStreaming"]) {
    test(`an old browser that fails in ${refusal} is called old`, async ({ game, page, site }) => {
      await page.addInitScript((refusal) => {
        const refuse = (): never => {
          throw new WebAssembly.CompileError();
        };
        Object.assign(WebAssembly, { validate: () => false, [refusal]: refuse });
      }, refusal);
      await page.goto(site.url);
      await expect(game.alert).toContainText("browser is too old");
    });
  }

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

  test("an exception is explained only if it passes through the app @main-flow", async ({
    game,
    page,
  }) => {
    await game.open("vs=friend");
    await page.evaluate(() => reportError(new Error("An extension’s")));
    await game.click("b2");
    await game.expectMarks("... .x. ...");
    await page.evaluate(() => {
      Intl.PluralRules.prototype.select = () => {
        throw new Error("Broken on purpose");
      };
    });
    await game.click("a1");
    await expect(game.alert).toContainText("hit a bug");
  });
});
