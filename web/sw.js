// Keeps a whole release for offline play. docs/hosting.md explains the scheme.

/** @typedef {{ name: string, files: Record<string, string> }} Release Each file's SHA-256. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = new URL(".", worker.location.href).href;
/** Other apps, and other copies of this one, may share the origin's caches. */
const PREFIX = `tricky-tic-tac-toe ${FOLDER} `;
/** This cache holds the list of the last release that arrived whole. */
const CURRENT = `${PREFIX}current`;
/** The first visit's. A registration that names none was made in English. */
const LANGUAGE = new URL(worker.location.href).searchParams.get("lang") ?? "en";
const LIST = "release.json";
const PAGE = "index.html";
/** How long a visit waits for a newer release before it runs the cached one. */
const PATIENCE_MS = 1500;
/** In `CURRENT`, the time when the game's address first had another page, or none. */
const AWAY_SINCE = "replaced-at";
/** Until that has lasted this long, the host may be under maintenance. */
const RETIREMENT_MS = 7 * 24 * 60 * 60 * 1000;

/** The latest visit's look for a new release. */
let refreshed = Promise.resolve(false);

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** @param {string} name A file's. Only a catalogue has a language. */
const languageOf = (name) => /(?:^|\/)words-([^/]+)-\w+\.json$/.exec(name)?.[1];

/** @returns {Promise<Release | undefined>} */
const current = async () => (await caches.match(LIST, { cacheName: CURRENT }))?.json();

/**
 * A copy of `response`, if its body has this hash.
 * @param {Response | undefined} response
 * @param {string | undefined} hash
 */
const verified = async (response, hash) => {
  if (!response) return undefined;
  const body = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  const headers = { "content-type": response.headers.get("content-type") ?? "" };
  return btoa(String.fromCharCode(...digest)) === hash
    ? new Response(body, { headers })
    : undefined;
};

/**
 * @param {Release} release
 * @param {string} name
 */
const cached = async (release, name) =>
  verified(await caches.match(name, { cacheName: PREFIX + release.name }), release.files[name]);

/**
 * Caches those of these files that are missing or damaged: all of them, or none.
 * @param {Release} release
 * @param {string[]} names
 */
const keep = async (release, names) => {
  /** @param {string} name */
  const download = async (name) => {
    if (await cached(release, name)) return [];
    // The browser's own cache saves a second download, but may hold the wrong thing.
    for (const cache of /** @type {const} */ (["default", "reload"])) {
      const response = await verified(await fetch(name, { cache }), release.files[name]);
      if (response) return [{ name, response }];
    }
    throw new Error(`The host's ${name} is not the release's.`);
  };
  const downloads = (await Promise.all(names.map(download))).flat();
  const cache = await caches.open(PREFIX + release.name);
  await Promise.all(downloads.map(({ name, response }) => cache.put(name, response)));
};

/** @param {Release} release */
const adopt = async (release) => {
  if (!release.files[PAGE]) throw new Error("That is not a list of a release.");
  const last = await current();
  // Of the catalogues, only those of the languages in use are kept.
  const held = last ? await (await caches.open(PREFIX + last.name)).keys() : [];
  const languages = [LANGUAGE, ...held.map(({ url }) => languageOf(url))];
  const isWanted = (/** @type {string} */ name) =>
    !languageOf(name) || languages.includes(languageOf(name));
  await keep(release, Object.keys(release.files).filter(isWanted));
  await (await caches.open(CURRENT)).put(LIST, new Response(JSON.stringify(release)));
  if (last?.name === release.name) return;
  // The release before this one stays, as an open tab may still need its files.
  const kept = [CURRENT, PREFIX + release.name, last && PREFIX + last.name];
  const stale = (await ownCaches()).filter((name) => !kept.includes(name));
  await Promise.all(stale.map((name) => caches.delete(name)));
};

/** @param {string} tag */
const keepLanguage = async (tag) => {
  const release = await current();
  const names = Object.keys(release?.files ?? {}).filter((name) => languageOf(name) === tag);
  if (release) await keep(release, names);
};

const retire = async () => {
  await Promise.all((await ownCaches()).map((name) => caches.delete(name)));
  await worker.registration.unregister();
};

/**
 * For how long the host has been without the game, by its own clock.
 * @param {Response} home Its answer at the game's address.
 */
const timeAway = async (home) => {
  const now = Date.parse(home.headers.get("date") ?? "") || Date.now();
  const cache = await caches.open(CURRENT);
  const since = (await (await cache.match(AWAY_SINCE))?.json()) ?? now;
  await cache.put(AWAY_SINCE, new Response(String(since)));
  return now - since;
};

/** Follows the host, and says whether something else has taken the game's place. */
const refresh = async () => {
  const [list, home] = await Promise.all([
    fetch(LIST, { cache: "no-cache" }),
    fetch(FOLDER, { cache: "no-cache", redirect: "manual" }),
  ]);
  const isReplaced = home.ok && !/<meta name="?release/.test(await home.text());
  // Some hosts have the game's files, and no page at a folder's own address.
  const isMissing = home.status === 404 && list.status === 404;
  const hasLeft = (isReplaced || isMissing) && (await timeAway(home)) > RETIREMENT_MS;
  if (hasLeft || home.status === 410) {
    await retire();
    return true;
  }
  if (isReplaced || isMissing) return isReplaced;
  await adopt(await list.json());
  await (await caches.open(CURRENT)).delete(AWAY_SINCE);
  return false;
};

/** @param {FetchEvent} event */
const page = async (event) => {
  refreshed = refresh().catch(() => false);
  event.waitUntil(refreshed);
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const isReplaced = await Promise.race([refreshed, patience]);
  const release = isReplaced ? undefined : await current();
  return (release && (await cached(release, PAGE))) ?? fetch(event.request, { cache: "no-cache" });
};

/**
 * @param {Request} request
 * @param {string} name
 */
const file = async (request, name) => {
  const release = await current();
  // A tab that is offline can still learn that it is out of date.
  if (name === LIST) return fetch(request).catch(() => new Response(JSON.stringify(release)));
  if (release?.files[name]) return (await cached(release, name)) ?? fetch(request);
  // A tab of the release before may ask for a file of its own.
  for (const cacheName of await ownCaches()) {
    const older = cacheName !== CURRENT && (await caches.match(name, { cacheName }));
    if (older) return older;
  }
  return fetch(request);
};

worker.addEventListener("install", (event) => {
  event.waitUntil(refresh().then(() => worker.skipWaiting()));
});
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
// Each later visit says which language it speaks.
worker.addEventListener("message", (event) => {
  const keepIt = () => keepLanguage(event.data).catch(() => {});
  // A release that is still on its way needs the language too.
  event.waitUntil(Promise.all([keepIt(), refreshed.then(keepIt)]));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET") return;
  if (`${address}/` === FOLDER) {
    return event.respondWith(Response.redirect(FOLDER + request.url.slice(address.length)));
  }
  if (!address.startsWith(FOLDER)) return;
  const name = address.slice(FOLDER.length);
  if (request.mode === "navigate") {
    if (name === "" || name === PAGE) event.respondWith(page(event));
  } else if (!name.includes("/")) {
    event.respondWith(file(request, name));
  }
});
