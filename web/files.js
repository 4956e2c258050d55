// Finds the release's files, on the host or inside the one-file edition.

// biome-ignore lint/correctness/noUnusedVariables: the other scripts and the app use it.
const releaseFiles = (() => {
  const release = document.querySelector("meta[name=release]")?.getAttribute("content");
  /** @type {Map<string, string>} */
  const embedded = new Map();
  let folder = "";
  /** @type {Promise<{ brief(text: string, onAction: unknown): void }> | undefined} */
  let extras;
  let tries = 0;

  /**
   * A release has its name in each file's, so that two releases cannot mix.
   * @param {string} name
   */
  const address = (name) => {
    const stamped = release ? name.replace(/\.\w+$/, `-${release}$&`) : name;
    return embedded.get(name) ?? new URL(folder + stamped, location.href).href;
  };
  /** @param {string} name */
  const addStyles = (name) =>
    new Promise((onload, onerror) => {
      const link = { rel: "stylesheet", href: address(name), onload, onerror };
      document.head.append(Object.assign(document.createElement("link"), link));
    });

  /** A host may edit this file, so it has no release in its name. */
  const relayList = () => new URL(`${folder}relays.txt`, location.href).href;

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
        await new Promise((onload) => Object.assign(reader, { onload }));
        embedded.set(name, String(reader.result));
      }
    },

    /** Some hosts serve a folder's page at its name with no slash. Says if this could be one. */
    lookInFolder() {
      const name = location.pathname.replace(/.*\//, "");
      folder = name && !name.endsWith(".html") ? `./${name}/` : "";
      return folder !== "";
    },

    /** @param {string} name */
    async fetch(name) {
      const response = await fetch(address(name));
      if (!response.ok) throw new Error(`${name}: ${response.status}`);
      return response;
    },

    /**
     * Passes a message to the extras, once they have loaded.
     * @param {string} text
     * @param {(action: string) => void} onAction
     */
    async briefExtras(text, onAction) {
      const load = async () => {
        // A browser remembers that an import failed, so each try has an address of its own.
        const script = import(`${address("extras.js")}#${tries++}`);
        const wasm = this.fetch("extras_bg.wasm").then((response) => response.arrayBuffer());
        const styles = ["sheets.css", "review.css", "learn.css"].map(addStyles);
        const [program, bytes] = await Promise.all([script, wasm, catalogue.loadRest(), ...styles]);
        await program.default({ module_or_path: bytes });
        return program;
      };
      if (text) extras ??= load();
      const program = await extras?.catch((error) => {
        extras = undefined;
        throw error;
      });
      program?.brief(text, onAction);
    },

    /**
     * @param {string} script The worker's script in web/.
     * @param {string} program The program in src/bin that it runs.
     */
    startWorker(script, program) {
      const worker = new Worker(address(`${script}.js`));
      worker.postMessage([address(`${program}.js`), address(`${program}_bg.wasm`), relayList()]);
      return worker;
    },

    async hasRelays() {
      const response = this.isOneFile() ? undefined : await fetch(relayList()).catch(() => {});
      return Boolean(response?.ok && /^\s*wss?:\/\//im.test(await response.text()));
    },
  };
})();
