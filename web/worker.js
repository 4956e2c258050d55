// Runs one of the programs in src/bin away from the page. The first message says
// where the program is, and each later one is a question for it.

/** @typedef {{ (options: object): Promise<unknown>, answer(question: string): unknown }} Program */

/** @type {Promise<Program | undefined> | undefined} */
let loaded;

/** @param {[script: string, wasm: string]} addresses */
const load = async ([script, wasm]) => {
  importScripts(script);
  /** @type {Program} */
  // @ts-expect-error: that script declares it.
  const program = wasm_bindgen;
  await program({ module_or_path: await (await fetch(wasm)).arrayBuffer() });
  return program;
};

addEventListener("message", async ({ data }) => {
  // The page takes an empty answer as a failure.
  if (loaded) postMessage(await loaded.then((it) => it?.answer(data)).catch(() => undefined));
  else loaded = load(data).catch(() => undefined);
});
