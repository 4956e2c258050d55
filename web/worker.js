// Runs the search away from the page. src/worker.rs has the messages.

importScripts("./search.js");

/** @type {{ (options: object): Promise<unknown>, answer(request: string): string | undefined }} */
// @ts-expect-error: the script above declares it.
const search = wasm_bindgen;

const ready = fetch("./search_bg.wasm")
  .then((response) => response.arrayBuffer())
  .then((bytes) => search({ module_or_path: bytes }));

addEventListener("message", async ({ data }) => {
  // The page takes an empty answer as a failure, and searches by itself.
  postMessage(await ready.then(() => search.answer(data)).catch(() => undefined));
});
