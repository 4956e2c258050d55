// Keeps a whole release for offline play. docs/hosting.md explains the scheme.

// tools/seal fills these in. Only a release registers this worker.
const RELEASE = "{{release}}";
const FILES = "{{files}}".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Other apps, and other copies of this one, may share the origin's caches. */
const PREFIX = `tricky-tic-tac-toe ${scope} `;
const PAGE = "index.html";
/** How long a visit waits for a newer page before it uses the cached one. */
const PATIENCE_MS = 1000;

/** @returns {Promise<string[]>} This app's caches, oldest first. */
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** It fails, and the last release stays in use, unless every file of this one arrives. */
const install = async () => {
  const page = await (await fetch(PAGE, { cache: "no-cache" })).text();
  if (!page.includes(RELEASE)) throw new Error("The host is between releases.");
  const cache = await caches.open(PREFIX + RELEASE);
  try {
    await cache.addAll(FILES);
  } catch (error) {
    if (!(await cache.match(PAGE))) await caches.delete(PREFIX + RELEASE);
    throw error;
  }
  await cache.put(PAGE, new Response(page, { headers: { "content-type": "text/html" } }));
  await worker.skipWaiting();
};

/** The release before this one stays, as an open tab may still need its files. */
const activate = async () => {
  const older = (await ownCaches()).filter((name) => name !== PREFIX + RELEASE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
};

/** @param {Request} request */
const page = async (request) => {
  const fresh = fetch(request, { cache: "no-cache" });
  /** @type {Promise<undefined>} */
  const timeout = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, timeout]).catch(() => undefined);
  if (response && response.status < 400) return response;
  return (await caches.match(PAGE, { cacheName: PREFIX + RELEASE })) ?? fresh;
};

/**
 * Code files have their release in their names, so two releases cannot mix.
 * @param {Request} request
 */
const file = async (request) => {
  for (const cacheName of (await ownCaches()).reverse()) {
    const cached = await caches.match(request, { cacheName, ignoreVary: true });
    if (cached) return cached;
  }
  return fetch(request);
};

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET" || !address.startsWith(scope)) return;
  const name = address.slice(scope.length);
  if (name === "" || name === PAGE) event.respondWith(page(request));
  else if (request.mode !== "navigate" && !name.includes("/")) event.respondWith(file(request));
});
