// Starts the app, and explains what went wrong if it cannot run.
// It is inlined in the page, so it still speaks when every download fails.
{
  const parsed = deadline.watch(
    new Promise((resolve) => addEventListener("DOMContentLoaded", resolve)),
  );

  /** Nothing is drawn while the parser waits for a body, so this ends its wait. */
  const showWhatHasCome = () => {
    const page = document.documentElement;
    document.open();
    document.close();
    document.documentElement.replaceWith(page);
    document.body ??= document.createElement("body");
  };

  /** @param {string} key The message that takes the game's place. */
  const fail = async (key) => {
    await parsed.catch(showWhatHasCome);
    // An old browser fails in ways that look like the host's fault, or the connection's.
    const message = notice.create(notice.isBrowserTooOld() ? "boot.old" : key);
    (document.getElementById("app") ?? document.body).replaceChildren(message);
  };

  /** @param {unknown} error A panic, or an exception that has passed through the app's wasm. */
  const isOurs = (error) =>
    error instanceof Error &&
    (error.name === "RuntimeError" || String(error.stack).includes("wasm-function"));

  /** @param {unknown} error */
  const onError = (error) => isOurs(error) && fail("boot.bug");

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
    const script = document.head.appendChild(document.createElement("script"));
    script.src = releaseFiles.address("app.js");
    await new Promise((resolve, reject) => {
      script.onload = resolve;
      script.onerror = reject;
    });
    // @ts-expect-error: that script declares it.
    return wasm_bindgen;
  };

  const start = async () => {
    const obstacle = whyNoWasm();
    if (obstacle) return fail(obstacle);
    await releaseFiles.unpack();
    await releaseFiles.enterFolder();
    const [run, wasm] = await Promise.all([
      deadline.watch(loadGlue()),
      releaseFiles.fetch("app_bg.wasm"),
      catalogue.load(),
      parsed,
    ]);
    // Whatever the host calls it, only this type is compiled as it streams in.
    wasm.headers.set("content-type", "application/wasm");
    await run({ module_or_path: wasm });
    if (!catalogue.isAsWanted()) notice.explain("boot.words");
    offlineCopy.keep();
  };

  addEventListener("DOMContentLoaded", () => document.getElementById("no-script")?.remove());
  if (location.protocol === "file:" && !releaseFiles.isOneFile()) {
    fail("boot.local");
  } else {
    addEventListener("error", (event) => onError(event.error));
    addEventListener("unhandledrejection", (event) => onError(event.reason));
    start().catch((error) => fail(isOurs(error) ? "boot.bug" : "boot.download"));
  }
}
