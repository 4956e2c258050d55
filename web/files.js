// Finds the release's files, on the host or inside the one-file edition.

// biome-ignore lint/correctness/noUnusedVariables: the other scripts and the app use it.
const releaseFiles = (() => {
  const release = document.querySelector("meta[name=release]")?.getAttribute("content");
  /** @type {Map<string, string>} */
  const embedded = new Map();

  /**
   * A release has its name in each file's, so that two releases cannot mix.
   * @param {string} name
   */
  const stamped = (name) => (release ? name.replace(/\.\w+$/, `-${release}$&`) : name);

  /** @param {string} name */
  const address = (name) => embedded.get(name) ?? new URL(stamped(name), location.href).href;

  /** A host may edit this file, so it has no release in its name. */
  const relayList = () => new URL("relays.txt", location.href).href;

  /**
   * The page fetches a worker's wasm, as only the page can see it stall.
   * @param {string} program
   * @param {MessagePort} port The worker takes the wasm from it, and says whether it runs.
   */
  const supply = async (program, port) => {
    const wasm = await (await deadline.fetch(address(`${program}_bg.wasm`))).arrayBuffer();
    port.postMessage(wasm, [wasm]);
    const isRunning = new Promise((resolve) => {
      port.onmessage = ({ data }) => resolve(data);
    });
    if (!(await deadline.watch(isRunning))) throw new Error(`${program} did not start.`);
    notice.withdraw("boot.stalled");
  };

  return {
    release,
    address,
    isOneFile: () => document.getElementById("embedded") !== null,

    /** Turns the gzipped files in the page into addresses of their own. */
    async unpack() {
      /** @type {[name: string, type: string, base64: string][]} */
      const packed = JSON.parse(document.getElementById("embedded")?.textContent ?? "[]");
      for (const [name, type, base64] of packed) {
        const { body } = await fetch(`data:;base64,${base64}`);
        const bytes = await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).blob();
        // A local page's workers cannot read its blobs, but can read data addresses.
        const reader = new FileReader();
        reader.readAsDataURL(new Blob([bytes], { type }));
        await new Promise((resolve) => reader.addEventListener("load", resolve));
        embedded.set(name, String(reader.result));
      }
    },

    /** Some hosts serve a folder's page at its name with no slash. This adds the slash. */
    async enterFolder() {
      if (/(\/|\.html)$/.test(location.pathname) || this.isOneFile()) return;
      const folder = `${location.origin}${location.pathname}/`;
      const { ok, headers } = await deadline.watch(fetch(folder + stamped("app.js")));
      if (!ok || headers.get("content-type")?.includes("html")) return;
      // A redirect would never end on a host that takes the slash off again.
      history.replaceState(history.state, "", folder + location.search + location.hash);
      // The icons and the manifest were looked for one folder up.
      for (const link of document.querySelectorAll("link")) {
        link.href = String(link.getAttribute("href"));
      }
    },

    /** @param {string} name */
    fetch: (name) => deadline.fetch(address(name)),

    /** @param {string} name */
    text: async (name) => (await deadline.fetch(address(name))).text(),

    /**
     * @param {string} script The worker's script in web/.
     * @param {string} program The program in src/bin that it runs.
     */
    startWorker(script, program) {
      const worker = new Worker(address(`${script}.js`));
      const { port1, port2 } = new MessageChannel();
      worker.postMessage([address(`${program}.js`), relayList()], [port2]);
      const broken = new Promise((_, reject) => worker.addEventListener("error", reject));
      // A worker that the app has ended never reports, and that is no stall.
      const ended = new Promise((resolve) => {
        const terminate = worker.terminate.bind(worker);
        worker.terminate = () => resolve(terminate());
      });
      Promise.race([supply(program, port1), broken, ended]).catch(() => {
        worker.dispatchEvent(new Event("error"));
        notice.explain();
      });
      return worker;
    },

    /** Whether a later release has replaced this one, and so its files have gone. */
    async isOutdated() {
      const latest = async () =>
        (await (await deadline.fetch("release.json", "no-cache")).json()).name;
      return Boolean(release) && (await latest().catch(() => release)) !== release;
    },

    async hasRelays() {
      const read = async () => (await deadline.fetch(relayList())).text();
      return !this.isOneFile() && /^\s*wss?:\/\//im.test(await read().catch(() => ""));
    },
  };
})();
