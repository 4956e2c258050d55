import type { Page } from "@playwright/test";
import { builtRelease, copyAsRelease } from "./support/releases.ts";
import { expect, test } from "./support/test.ts";

// The browser reports each request that the network drops.
test.use({ allowedErrors: /Failed to load resource|fetching the script|ServiceWorker/ });

const running = (page: Page): Promise<string | null> =>
  page.locator("meta[name=release]").getAttribute("content");

const cached = (page: Page): Promise<string[]> =>
  page.evaluate(async () => (await caches.keys()).map((name) => name.replace(/.* /, "")));

const isUpdating = (page: Page): Promise<boolean> =>
  page.evaluate(async () => {
    const { installing, waiting, active } = await navigator.serviceWorker.ready;
    return Boolean(installing ?? waiting) || active?.state !== "activated";
  });

test("after one visit it plays with no network, under a sub-path @main-flow", async ({
  game,
  site,
}) => {
  site.path = "/games/ttt/";
  await game.open();
  await game.untilCached();
  site.isOnline = false;
  await game.open("vs=perfect&tricky=50");
  await game.playOut();
  await game.expectOutcome(/^(x|o|draw)$/);
});

test("a stalled network does not hold up a cached game", async ({ game, site }) => {
  await game.open();
  await game.untilCached();
  site.hold(/./);
  await game.open("vs=friend&moves=b2");
  await game.expectTurn("o");
});

test("it can be installed", async ({ game, page, site }) => {
  await game.open();
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest: { display: string; icons: { src: string; sizes: string }[] } = JSON.parse(
    data ?? "",
  );
  expect(manifest.display).toBe("standalone");
  expect(manifest.icons.map((icon) => icon.sizes)).toEqual(["192x192", "512x512"]);
  for (const { src, sizes } of manifest.icons) {
    const png = await (await page.request.get(site.url + src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test("a new release runs on the next visit, and disturbs no game and no other app", async ({
  game,
  page,
  site,
}, info) => {
  await game.open("vs=friend&moves=b2");
  await game.untilCached();
  await page.evaluate(() => caches.open("neighbour").then(() => {}));

  const visitor = await game.otherTab();
  for (const release of ["second", "third"]) {
    site.folder = copyAsRelease(release, info.outputPath(release));
    site.requests.length = 0;
    await visitor.open();
    expect(await running(visitor.page)).toBe(release);
    // Browsers look for a new worker a few seconds into a visit. This saves the wait.
    await visitor.page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
    await expect.poll(() => cached(page)).toContain(release);
    await expect.poll(() => site.requests.filter((name) => /icon-512/.test(name))).not.toEqual([]);
    await expect.poll(() => isUpdating(visitor.page)).toBe(false);
  }
  await expect.poll(() => cached(page)).toEqual(["neighbour", "second", "third"]);

  expect(await running(page)).toBe(builtRelease());
  await game.click("a1");
  await game.expectMarks("o.. .x. ...");
  site.isOnline = false;
  await game.reload();
  expect(await running(page)).toBe("third");
});

test("a release that is half uploaded never replaces a whole one", async ({
  game,
  page,
  site,
}, info) => {
  await game.open();
  await game.untilCached();
  site.folder = copyAsRelease("broken", info.outputPath("broken"));
  site.missing = /\.wasm$/;
  const state = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((changed) => installing?.addEventListener("statechange", changed));
    return installing?.state;
  });
  expect(state).toBe("redundant");
  site.isOnline = false;
  await game.reload();
  expect([await running(page), await cached(page)]).toEqual([builtRelease(), [builtRelease()]]);
});

test("a page that names no release, as in development, is not cached", async ({
  game,
  page,
  site,
}) => {
  site.encode = (body) =>
    body.includes("name=release content")
      ? Buffer.from(`${body}`.replace(/<meta name=release[^>]*>/, ""))
      : body;
  await game.open();
  await game.playOut();
  expect(site.requests).not.toContain("sw.js");
  expect(await cached(page)).toEqual([]);
});
