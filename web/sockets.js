// The worker for remote play. src/remote decides everything, and this gives it sockets, a timer
// and locks. Being a worker, it needs no opening in the page's content security policy.

/**
 * These are the types of src/remote/client.rs, as JSON.
 * @typedef {"Dial" | "HangUp" | { Send: string }} Signal
 * @typedef {{ Page: object } | { Relay: [number, Signal] } | { Lock: string }} Output
 * @typedef {{ (options: object): Promise<unknown>, hear(input: string, ms: number): string }} Program
 */

const LIST_MS = 8000;
const LIST_AGAIN_MS = 10_000;
/** Long enough for other tabs to hear what was signed under the lock. */
const LOCK_MS = 5000;

/** @type {Program} */
let program;
/** @type {string[]} */
let addresses = [];
/** @type {Map<number, WebSocket>} */
const sockets = new Map();
let alarm = 0;

/** @param {object | string} input */
const tell = (input) => {
  try {
    /** @type {[Output[], number | null]} */
    const [outputs, due] = JSON.parse(program.hear(JSON.stringify(input), performance.now()));
    clearTimeout(alarm);
    if (due !== null) alarm = setTimeout(() => tell("Alarm"), due - performance.now() + 1);
    outputs.forEach(carryOut);
  } catch (error) {
    console.error(error);
    // The page takes an empty message as a failure.
    postMessage(undefined);
  }
};

/** @param {Output} output */
const carryOut = (output) => {
  if ("Page" in output) return postMessage(JSON.stringify(output.Page));
  if ("Lock" in output) return lock(output.Lock);
  const [relay, signal] = output.Relay;
  if (signal === "Dial") dial(relay);
  else if (signal === "HangUp") hangUp(relay);
  else sockets.get(relay)?.send(signal.Send);
};

/** @param {number} relay */
const dial = (relay) => {
  const fail = () => tell({ Closed: relay });
  try {
    const socket = new WebSocket(addresses[relay]);
    socket.onopen = () => tell({ Opened: relay });
    socket.onmessage = ({ data }) => tell({ Heard: [relay, String(data)] });
    socket.onclose = fail;
    sockets.set(relay, socket);
  } catch {
    setTimeout(fail);
  }
};

/** @param {number} relay */
const hangUp = (relay) => {
  const socket = sockets.get(relay);
  if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
  sockets.delete(relay);
};

/** @param {string} name */
const lock = (name) => {
  const hold = () => {
    tell({ Locked: name });
    return new Promise((release) => setTimeout(release, LOCK_MS));
  };
  // Plain HTTP has no locks.
  if (navigator.locks) navigator.locks.request(name, hold);
  else queueMicrotask(hold);
};

/** @param {string} list The address of relays.txt. */
const readRelays = async (list) => {
  const text = await fetch(list, { signal: AbortSignal.timeout(LIST_MS) })
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  addresses = [...new Set(text.match(/^[ \t]*wss?:\/\/\S+/gim)?.map((line) => line.trim()))];
  tell({ Listed: addresses.length });
  if (addresses.length === 0) setTimeout(() => readRelays(list), LIST_AGAIN_MS);
};

/** @param {MessageEvent<[script: string, list: string]>} message From web/files.js. */
const load = async ({ data: [script, list], ports: [port] }) => {
  importScripts(script);
  // @ts-expect-error: that script declares it.
  program = wasm_bindgen;
  const wasm = new Promise((resolve) => {
    port.onmessage = ({ data }) => resolve(data);
  });
  await program({ module_or_path: wasm });
  readRelays(list);
};

/** @type {Promise<void> | undefined} */
let loaded;

addEventListener("message", (message) => {
  const { data, ports } = message;
  if (loaded) {
    loaded.then(
      () => tell({ Page: JSON.parse(data) }),
      () => postMessage(undefined),
    );
  } else {
    loaded = load(message);
    loaded.then(
      () => ports[0].postMessage(true),
      () => ports[0].postMessage(false),
    );
  }
});
