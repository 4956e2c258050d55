// Starts the app, and explains what went wrong if it cannot run.
// It is inlined in the page, so it still speaks when every download fails.
{
  const OFFLINE = "The game did not download. Check your connection, then reload the page.";
  const LOCAL_FILE =
    "This page cannot run from a local file. Open tricky-tic-tac-toe.html beside it, or put this folder on a web server.";

  /** @param {string} text */
  const fail = (text) => {
    const message = document.createElement("p");
    message.className = "failure";
    message.setAttribute("role", "alert");
    message.textContent = text;
    document.getElementById("app")?.replaceChildren(message);
  };

  /** @param {unknown} error */
  const isOurs = (error) =>
    error instanceof Error &&
    (error.name === "RuntimeError" ||
      String(error.stack).includes(releaseFiles.address("app_bg.wasm")));

  /** @param {unknown} error */
  const onError = (error) => isOurs(error) && fail(catalogue.message("boot.bug") ?? OFFLINE);

  /** @returns {string | undefined} The key of the message that says why not. */
  const whyNoWasm = () => {
    if (typeof WebAssembly !== "object") return "boot.wasm";
    try {
      // The smallest module there is.
      new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
      return undefined;
    } catch {
      return "boot.blocked";
    }
  };

  /**
   * It is a plain script, as Trunk cannot minify wasm-bindgen's module.
   * @returns {Promise<(options: object) => Promise<unknown>>}
   */
  const loadGlue = async () => {
    await new Promise((onload, onerror) => {
      const src = releaseFiles.address("app.js");
      document.head.append(
        Object.assign(document.createElement("script"), { src, onload, onerror }),
      );
    });
    // @ts-expect-error: that script declares it.
    return wasm_bindgen;
  };

  const download = async () => {
    const words = catalogue.load();
    const code = Promise.all([loadGlue(), releaseFiles.fetch("app_bg.wasm")]);
    // The words are waited for even if the code fails, as they explain the failure.
    await Promise.allSettled([words, code]);
    await words;
    return code;
  };

  const start = async () => {
    await releaseFiles.unpack();
    await releaseFiles.enterFolder();
    const [run, wasm] = await download();
    const obstacle = whyNoWasm();
    if (obstacle) return fail(catalogue.message(obstacle) ?? OFFLINE);
    // Only the right type can be compiled as it streams in.
    const canStream = wasm.headers.get("content-type") === "application/wasm";
    await run({ module_or_path: canStream ? wasm : await wasm.arrayBuffer() });
    offlineCopy.keep();
  };

  document.getElementById("no-script")?.remove();
  if (location.protocol === "file:" && !releaseFiles.isOneFile()) {
    fail(LOCAL_FILE);
  } else {
    addEventListener("error", (event) => onError(event.error));
    addEventListener("unhandledrejection", (event) => onError(event.reason));
    start().catch((error) => {
      fail(catalogue.message("boot.download") ?? OFFLINE);
      onError(error);
    });
  }
}
