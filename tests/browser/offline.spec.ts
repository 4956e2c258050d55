import type { Page } from "@playwright/test";
import type { Game } from "./support/game.ts";
import { builtRelease, copyAsRelease, earlierRelease } from "./support/releases.ts";
import { DIST, type Site } from "./support/site.ts";
import { ALMOST_WON, expect, test } from "./support/test.ts";

// The browser reports each request that the network drops.
test.use({
  serviceWorkers: "allow",
  allowedErrors: /Failed to load resource|fetching the script|ServiceWorker/,
});

const running = (page: Page): Promise<string | null> =>
  page.locator("meta[name=release]").getAttribute("content");

const OTHER_PAGE = (): Buffer => Buffer.from("<!doctype html><title>Back soon</title>");

/** Sets the host's clock so many days ahead. */
function skipDays(site: Site, days: number): void {
  site.headers.date = new Date(Date.now() + days * 86_400_000).toUTCString();
}

/** Has each visit wait for the host's answer, however busy this machine is. */
function makePatient(site: Site): void {
  site.edits["sw.js"] = (text) => text.replace(/(PATIENCE_MS =) \d+/, "$1 60000");
}

const cached = (page: Page): Promise<string[]> =>
  page.evaluate(async () =>
    (await caches.keys())
      .map((name) => name.replace(/.* /, ""))
      .filter((name) => name !== "current"),
  );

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

test("a visit to the folder’s name with no slash can be reloaded offline @main-flow", async ({
  game,
  page,
  site,
}) => {
  site.path = "/ttt/";
  await page.goto(`${site.url.slice(0, -1)}#vs=friend&moves=b2`);
  // The page came from outside the worker's folder, so the worker takes charge only at the reload.
  const state = async () => (await navigator.serviceWorker.getRegistration("./"))?.active?.state;
  await expect.poll(() => page.evaluate(state)).toBe("activated");
  site.isOnline = false;
  await game.reload();
  await game.expectMarks("... .x. ...");
});

test("where the host allows it, the name with no slash opens offline @main-flow", async ({
  game,
  page,
  site,
}) => {
  site.path = "/ttt/";
  site.headers["service-worker-allowed"] = "/ttt";
  await game.open();
  await game.untilCached();
  site.isOnline = false;
  await page.goto(`${site.url.slice(0, -1)}#vs=friend&moves=b2`);
  await game.expectMarks("... .x. ...");
});

const REDIRECTS: Record<string, (site: Site) => void> = {
  "301": (site) => {
    site.redirect = { status: 301 };
  },
  "302, and lets it be cached": (site) => {
    site.redirect = { status: 302, headers: { "cache-control": "max-age=86400" } };
  },
  "302, and allows the worker that name": (site) => {
    site.redirect = { status: 302 };
    site.headers["service-worker-allowed"] = "/ttt";
  },
};

for (const [answer, setUp] of Object.entries(REDIRECTS)) {
  test(`the name with no slash opens offline, on a host that answers ${answer}`, async ({
    game,
    page,
    site,
  }) => {
    site.path = "/ttt/";
    setUp(site);
    await page.goto(site.url.slice(0, -1));
    await game.untilCached();
    site.isOnline = false;
    await page.goto("about:blank");
    await page.goto(`${site.url.slice(0, -1)}#vs=friend&moves=b2`);
    await game.expectMarks("... .x. ...");
  });
}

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
  makePatient(site);
  await game.open("vs=friend&moves=b2");
  await game.untilCached();
  await page.evaluate(() => caches.open("neighbour").then(() => {}));

  const visitor = await game.otherTab();
  for (const release of ["second", "third"]) {
    site.folder = copyAsRelease(release, info.outputPath(release));
    await visitor.open();
    expect(await running(visitor.page)).toBe(release);
  }
  await expect.poll(() => cached(page)).toEqual(["neighbour", "second", "third"]);

  expect(await running(page)).toBe(builtRelease());
  await game.click("a1");
  await game.expectMarks("o.. .x. ...");
  site.isOnline = false;
  await game.reload();
  expect(await running(page)).toBe("third");
});

const NEEDS: Record<string, (game: Game, site: Site) => Promise<void>> = {
  "an engine": (game) => game.paste("size=11&vs=perfect&side=o"),
  "an engine, offline": (game, site) => {
    site.isOnline = false;
    return game.paste("size=11&vs=perfect&side=o");
  },
  "remote play": async (game) => {
    await game.paste("vs=remote");
    await game.press("Create invitation");
  },
  "a language": (game) => game.paste("lang=ja"),
};

for (const [need, ask] of Object.entries(NEEDS)) {
  test(`a tab two releases old that needs ${need} offers to reload`, async ({
    game,
    page,
    site,
  }, info) => {
    makePatient(site);
    await game.open();
    await game.untilCached();
    const visitor = await game.otherTab();
    for (const release of ["second", "third"]) {
      site.folder = copyAsRelease(release, info.outputPath(release));
      await visitor.open();
    }
    await visitor.page.close();
    await ask(game, site);
    await expect(game.alert.filter({ hasText: /new version|新しくなりました/ })).toBeVisible();
    await expect(game.alert.filter({ hasText: /connection|接続/ })).toHaveCount(0);
    const reload = page.getByRole("button", { name: /^(Reload|開きなおす)$/ });
    await Promise.all([page.waitForEvent("load"), reload.click()]);
    expect(await running(page)).toBe("third");
  });
}

const FAULTS: Record<string, (site: Site) => unknown> = {
  "is missing": (site) => Object.assign(site, { missing: /\.wasm$/ }),
  stalls: (site) => site.hold(/\.wasm$/),
  "is half there": (site) => {
    site.encode = (body, name) => (name.endsWith(".wasm") ? body.subarray(0, 5000) : body);
  },
  "is the index page": (site) => {
    site.encode = (body, name) => (name.endsWith(".wasm") ? Buffer.from("<!doctype html>") : body);
  },
};

for (const [fault, cause] of Object.entries(FAULTS)) {
  test(`while a new release’s wasm ${fault}, the last one runs, until a visit finds it whole`, async ({
    game,
    page,
    site,
  }, info) => {
    if (fault !== "stalls") makePatient(site);
    await game.open();
    await game.untilCached();
    site.folder = copyAsRelease("second", info.outputPath("second"));
    const mend = cause(site);
    await game.open("vs=friend&moves=b2");
    expect([await running(page), await cached(page)]).toEqual([builtRelease(), [builtRelease()]]);

    Object.assign(site, { missing: undefined, encode: (body: Buffer) => body });
    if (typeof mend === "function") {
      mend();
      await expect.poll(() => cached(page)).toContain("second");
    }
    await game.open();
    expect(await running(page)).toBe("second");
    site.isOnline = false;
    await game.reload();
    expect(await running(page)).toBe("second");
  });
}

test("a first copy that fails is tried again on the next visit", async ({ game, page, site }) => {
  site.missing = /^ultimate_bg/;
  await game.open();
  await expect.poll(() => site.requests.some((name) => site.missing?.test(name))).toBe(true);
  const workers = async () => (await navigator.serviceWorker.getRegistrations()).length;
  await expect.poll(() => page.evaluate(workers)).toBe(0);
  site.missing = undefined;
  await game.open();
  await game.untilCached();
  site.isOnline = false;
  await game.reload();
});

test("a damaged offline copy heals", async ({ game, page, site }) => {
  await game.open();
  await game.untilCached();
  await page.evaluate(async () => {
    const cache = await caches.open(
      String((await caches.keys()).find((name) => !/current$/.test(name))),
    );
    for (const request of await cache.keys()) await cache.put(request, new Response("poison"));
  });
  await expect(async () => {
    site.isOnline = true;
    await game.open();
    site.isOnline = false;
    await page.reload();
    await game.board.waitFor({ timeout: 3000 });
  }).toPass();
});

test("a maintenance page is shown, and the offline copy outlasts it", async ({
  game,
  page,
  site,
}) => {
  makePatient(site);
  await game.open();
  await game.untilCached();
  for (const day of [0, 30]) {
    skipDays(site, day);
    site.encode = OTHER_PAGE;
    await page.reload();
    await expect(page).toHaveTitle("Back soon");
    site.isOnline = false;
    await game.reload();
    Object.assign(site, { isOnline: true, encode: (body: Buffer) => body });
    await game.reload();
  }
});

test("the offline copy plays through each 404 that lasts under a week", async ({ game, site }) => {
  makePatient(site);
  await game.open();
  await game.untilCached();
  for (const [day, missing] of [
    [0, /./],
    [6, /./],
    [7, undefined],
    [30, /./],
  ] as const) {
    skipDays(site, day);
    site.missing = missing;
    await game.reload();
  }
  expect(await cached(game.page)).toEqual([builtRelease()]);
});

for (const successor of ["410 Gone", "a week of 404", "another site that stays a week"]) {
  test(`the worker retires for ${successor}`, async ({ game, page, site }) => {
    makePatient(site);
    await game.open();
    await game.untilCached();
    const probe = await game.otherTab();
    if (successor === "410 Gone") {
      Object.assign(site, { missing: /./, missingStatus: 410 });
    } else if (successor === "a week of 404") {
      site.missing = /./;
      await probe.open();
      skipDays(site, 8);
    } else {
      site.encode = OTHER_PAGE;
      await probe.page.goto(site.url);
      await expect(probe.page).toHaveTitle("Back soon");
      skipDays(site, 8);
    }
    await probe.page.goto(site.url).catch(() => {});
    await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([]);
    await expect
      .poll(() =>
        page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length),
      )
      .toBe(0);
  });
}

for (const number of [1, 2, 3] as const) {
  test(`release ${number} updates to this one, and its open tab harms nothing`, async ({
    game: old,
    site,
  }, info) => {
    site.folder = earlierRelease(number, info.outputPath("earlier"));
    await old.open(ALMOST_WON);
    await old.untilCached();
    await old.click("c1");

    site.folder = DIST;
    const game = await old.otherTab();
    await expect.poll(() => game.open().then(() => running(game.page))).toBe(builtRelease());
    await game.expectScore("1 0 0");
    await game.paste("vs=friend&moves=a1.a2.b1.b2.a3");
    await game.click("c2");
    await old.press("New game");
    await old.click("a1 a2 b1 b2 c1");
    await game.expectScore("1 0 1");
    // What the earlier release saves is migrated as a visit starts.
    await expect.poll(() => game.open().then(() => game.score())).toBe("2 0 1");

    const hasTakenOver = async (): Promise<boolean> => {
      const list = await caches.match("release.json");
      const { installing, waiting } = await navigator.serviceWorker.ready;
      return Boolean(list && !installing && !waiting);
    };
    await expect.poll(() => game.page.evaluate(hasTakenOver)).toBe(true);
    await game.untilCached();
    // Release 1 kept no list of its files, so its cache is not held back for an open tab.
    const kept = number === 1 ? [builtRelease()] : [await running(old.page), builtRelease()];
    await expect.poll(() => cached(game.page)).toEqual(kept);
    site.isOnline = false;
    await game.open();
    expect(await running(game.page)).toBe(builtRelease());
    await game.expectScore("2 0 1");
  });
}

for (const from of ["the first release", "this one"]) {
  test(`after an update from ${from}, the language works offline`, async ({
    game,
    page,
    site,
  }, info) => {
    if (from === "the first release") site.folder = earlierRelease(1, info.outputPath("first"));
    await game.open();
    await game.untilCached();
    site.folder = copyAsRelease("second", info.outputPath("second"));
    // The update is still on its way when the page names its language.
    const release = site.hold(/^(ultimate_bg-second|sw\.js)/);
    await game.open("lang=ja");
    release();
    await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
    const isKept = async () => Boolean(await caches.match("words-ja-second.json"));
    await expect.poll(() => page.evaluate(isKept)).toBe(true);
    site.isOnline = false;
    await game.open("lang=ja");
    expect(await running(page)).toBe("second");
    await expect(game.button("はじめから")).toBeVisible();
  });
}

test("the worker runs offline, after one visit to 3 by 3", async ({ game, site }) => {
  await game.open();
  await game.untilCached();
  site.isOnline = false;
  await game.open("size=11&vs=perfect&side=o");
  await game.expectTurn("o");
  await expect(game.alert).toHaveCount(0);
});

test("the ultimate engine loads on demand, plays offline, and reviews @main-flow", async ({
  game,
  site,
}) => {
  // The offline copy takes every file, so it waits until the page's own requests are counted.
  const release = site.hold(/^sw\.js/);
  await game.open("size=7&vs=perfect&side=o");
  await game.expectTurn("o");
  expect(site.requests.filter((name) => name.startsWith("ultimate"))).toEqual([]);
  release();
  await game.untilCached();
  site.isOnline = false;
  await game.open("game=ultimate&vs=perfect&tricky=50");
  await game.click("e5");
  await expect.poll(() => game.moves()).toMatch(/^e5[^.]*\.[d-f][4-6]/);
  await game.press("Review");
  await expect(game.analysis).toContainText("estimates");
  await expect(game.alert).toHaveCount(0);
});
