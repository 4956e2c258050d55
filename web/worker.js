// Runs one of the programs in src/bin away from the page. The first message, from web/files.js,
// brings the program, and each later one is a question for it.

/** @typedef {{ (options: object): Promise<unknown>, answer(question: string): unknown }} Program */

/** @type {Promise<Program | undefined> | undefined} */
let loaded;

/** @param {MessageEvent<[script: string]>} message */
const load = async ({ data: [script], ports: [port] }) => {
  importScripts(script);
  /** @type {Program} */
  // @ts-expect-error: that script declares it.
  const program = wasm_bindgen;
  const wasm = new Promise((resolve) => {
    port.onmessage = ({ data }) => resolve(data);
  });
  await program({ module_or_path: wasm });
  return program;
};

addEventListener("message", async (message) => {
  if (loaded) {
    // The page takes an empty answer as a failure.
    postMessage(await loaded.then((it) => it?.answer(message.data)).catch(() => undefined));
  } else {
    loaded = load(message).catch(() => undefined);
    message.ports[0].postMessage(Boolean(await loaded));
  }
});
