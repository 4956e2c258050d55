// Runs the search away from the page. src/worker.rs has the messages.

importScripts("./search.js");

/** @type {{ (options: object): Promise<unknown>, answer(request: string): string | undefined }} */
// @ts-expect-error: the script above declares it.
const search = wasm_bindgen;

// A failure is caught here and now, as it may come before the first message does.
const loaded = fetch("./search_bg.wasm")
  .then((response) => response.arrayBuffer())
  .then((bytes) => search({ module_or_path: bytes }))
  .then(() => search)
  .catch(() => undefined);

addEventListener("message", async ({ data }) => {
  // The page takes an empty answer as a failure, and searches by itself.
  postMessage(await loaded.then((search) => search?.answer(data)).catch(() => undefined));
});
