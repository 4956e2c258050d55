// The worker for remote play: it keeps a socket to each relay, for src/bin/remote.rs.
// Being a worker, it needs no opening in the page's content security policy.

/**
 * @typedef {(text: string, relay: number) => void} Send
 * @typedef {{ (options: object): Promise<unknown>,
 *   hear(kind: string, relay: number, text: string, send: Send): boolean }} Program
 */

const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 60_000;
/** A relay that has not opened by then counts as down. */
const PATIENCE_MS = 8000;

/** @type {{ address: string, socket?: WebSocket, timer?: number, delay: number }[]} */
let relays = [];
/** @type {Program} */
let program;
let relayList = "";

/** @type {Send} */
const send = (text, relay) => (relay < 0 ? postMessage(text) : relays[relay]?.socket?.send(text));

/** @param {number} index */
const connect = (index) => {
  const relay = relays[index];
  const giveUp = () => {
    hangUp(index);
    program.hear("close", index, "", send);
    relay.timer = setTimeout(() => connect(index), relay.delay);
    relay.delay = Math.min(2 * relay.delay, LAST_RETRY_MS);
  };
  hangUp(index);
  try {
    relay.socket = new WebSocket(relay.address);
  } catch {
    return giveUp();
  }
  relay.timer = setTimeout(giveUp, PATIENCE_MS);
  relay.socket.onclose = giveUp;
  relay.socket.onopen = () => {
    clearTimeout(relay.timer);
    // The delay shrinks only once the relay has stayed up for a while.
    relay.timer = setTimeout(() => Object.assign(relay, { delay: FIRST_RETRY_MS }), PATIENCE_MS);
    program.hear("open", index, "", send);
  };
  relay.socket.onmessage = ({ data }) => {
    if (program.hear("message", index, String(data), send)) giveUp();
  };
};

/** @param {number} index */
const hangUp = (index) => {
  const { socket, timer } = relays[index];
  clearTimeout(timer);
  if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
  relays[index].socket = undefined;
};

const readRelayList = async () => {
  const response = await fetch(relayList, { signal: AbortSignal.timeout(PATIENCE_MS) });
  return response.ok ? response.text() : "";
};

/** Opens fresh sockets, as one that has slept can hang without closing. */
const wake = async () => {
  if (relays.length === 0) {
    const lines = (await readRelayList().catch(() => "")).split(/\s+/);
    const addresses = lines.filter((line) => /^wss?:\/\//i.test(line));
    if (relays.length === 0)
      relays = addresses.map((address) => ({ address, delay: FIRST_RETRY_MS }));
  }
  if (relays.length === 0) program.hear("close", 0, "", send);
  relays.forEach((_, index) => {
    connect(index);
  });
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
  relayList = list;
  wake();
};

/** @type {Promise<void> | undefined} */
let loaded;

addEventListener("message", (message) => {
  const { data, ports } = message;
  const obey = async () => (data === "wake" ? wake() : program.hear("page", 0, data, send));
  if (loaded) {
    // The page takes an empty message as a failure.
    loaded.then(obey).catch(() => postMessage(undefined));
  } else {
    loaded = load(message);
    loaded.then(
      () => ports[0].postMessage(true),
      () => ports[0].postMessage(false),
    );
  }
});
