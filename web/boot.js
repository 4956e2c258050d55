// Starts the app, and explains what went wrong if it cannot run.
// It is inlined in the page, so it still speaks when every download fails.
{
  const GLUE = "./app.js";
  const WASM = "./app_bg.wasm";

  /** @param {string} text */
  const fail = (text) => {
    const message = document.createElement("p");
    message.className = "failure";
    message.setAttribute("role", "alert");
    message.textContent = text;
    (document.getElementById("loading") ?? document.getElementById("app"))?.replaceChildren(
      message,
    );
  };

  /** @param {unknown} error */
  const isOurs = (error) =>
    error instanceof WebAssembly.RuntimeError ||
    (error instanceof Error && String(error.stack).includes(WASM.slice(2)));

  /** @param {unknown} error */
  const onError = (error) => {
    if (isOurs(error)) {
      fail("The game hit a bug and stopped. Reload the page to carry on from your last move.");
    }
  };

  /**
   * It is a plain script, as Trunk cannot minify wasm-bindgen's module.
   * @returns {Promise<(options: object) => Promise<unknown>>}
   */
  const loadGlue = async () => {
    await new Promise((onload, onerror) => {
      const script = document.createElement("script");
      document.head.append(Object.assign(script, { src: GLUE, onload, onerror }));
    });
    // @ts-expect-error: that script declares it.
    return wasm_bindgen;
  };

  const start = async () => {
    const [run, wasm] = await Promise.all([loadGlue(), fetch(WASM)]);
    // Only the right type can be compiled as it streams in.
    const canStream = wasm.headers.get("content-type") === "application/wasm";
    await run({ module_or_path: canStream ? wasm : await wasm.arrayBuffer() });
    // Only a release names itself, so a development build is never cached.
    if (document.querySelector("meta[name=release]")) {
      // Where that is refused, the game still plays online.
      navigator.serviceWorker?.register("./sw.js").catch(() => {});
    }
  };

  if (location.protocol === "file:") {
    fail(
      "The game cannot run from a local file. Put this folder on a web server, or run “python3 -m http.server” in it and open localhost:8000.",
    );
  } else if (typeof WebAssembly !== "object") {
    fail("This game needs WebAssembly. Turn it on, or try an up-to-date browser.");
  } else {
    addEventListener("error", (event) => onError(event.error));
    addEventListener("unhandledrejection", (event) => onError(event.reason));
    start().catch((error) => {
      fail("The game did not download. Check your connection, then reload the page.");
      onError(error);
    });
  }
}
