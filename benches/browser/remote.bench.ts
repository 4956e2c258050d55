import { createHash } from "node:crypto";
import { createServer, type Server } from "node:http";
import type { Game } from "../../tests/browser/support/game.ts";
import { builtRelease } from "../../tests/browser/support/releases.ts";
import { invite, note, Relay, seated, test } from "../../tests/browser/support/remote.ts";
import { freePort } from "../../tests/browser/support/site.ts";
import { expect } from "../../tests/browser/support/test.ts";
import { median, report } from "./figures.ts";
import { timeMoves } from "./moves.ts";

/** From RFC 6455. */
const HANDSHAKE_ID = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";

/** It opens a socket, and then says nothing. */
function silentRelay(port: number): Server {
  const server = createServer().on("upgrade", ({ headers }, socket) => {
    const proof = createHash("sha1").update(headers["sec-websocket-key"] + HANDSHAKE_ID);
    const lines = ["HTTP/1.1 101 Switching Protocols", "Connection: Upgrade", "Upgrade: websocket"];
    lines.push(`Sec-WebSocket-Accept: ${proof.digest("base64")}`);
    socket.on("error", () => {}).write(`${lines.join("\r\n")}\r\n\r\n`);
  });
  return server.listen(port, "127.0.0.1");
}

/** The dates of the events in this browser's rooms, in seconds. */
async function eventDates({ page }: Game): Promise<number[]> {
  const saved = await page.evaluate(() => Object.values(localStorage).join());
  return [...saved.matchAll(/"created_at":(\d+)/g)].map(([, date]) => Number(date));
}

test("a move, through one good relay", async ({ game: host, visitor }) => {
  const { guest } = await seated(host, visitor, "size=11");
  await timeMoves("From a click to the mark on the other screen", [host, guest]);
});

test("a move, beside bad relays and expired rooms", async ({ game: host, visitor, site }) => {
  const [good, worker] = [site.relays, `sockets-${builtRelease()}.js`];
  const past = Date.now() - 40 * 24 * 3_600_000;
  site.edits[worker] = (script) => `Date.now = () => ${past};${script}`;
  for (let rooms = 1; rooms <= 20; rooms++) {
    await invite(host);
    await expect.poll(() => eventDates(host)).toHaveLength(rooms);
  }
  expect(Math.max(...(await eventDates(host)))).toBeLessThan(past / 1000 + 60);
  delete site.edits[worker];

  const [limiting, silentPort] = [new Relay(await freePort(), 6), await freePort()];
  await limiting.start();
  const silent = silentRelay(silentPort);
  site.relays = `ws://127.0.0.1:${silentPort}\nws://127.0.0.1:${limiting.port}\n${good}`;
  const { guest } = await seated(host, visitor, "size=11");
  await timeMoves("The same, beside bad relays and 20 expired rooms", [host, guest]);
  silent.close();
  await limiting.stop();
});

test("start-up with 1,000 finished rooms", async ({ game: host, page, visitor, site }) => {
  const { guest } = await seated(host, visitor);
  await Promise.all([host.playOut(), guest.playOut()]);
  await expect(note(host)).toContainText("Connected.");
  await host.open("vs=blocker");
  const rooms = await page.evaluate(() => {
    const [key, entry] = Object.entries(localStorage).find(([it]) => /room.resting/.test(it)) ?? [];
    const id = String(key?.split("/").at(-1));
    for (let copy = 1; copy < 1000; copy++) {
      const renamed = (text = "") => text.replaceAll(id, `f${String(copy).padStart(15, "0")}`);
      localStorage.setItem(renamed(key), renamed(entry));
    }
    return Object.keys(localStorage).filter((it) => it.includes("room/resting")).length;
  });
  expect(rooms).toBe(1000);

  const visit = async (game: Game): Promise<number> => {
    await game.page.goto("about:blank");
    await game.page.goto(`${site.url}#vs=blocker`, { waitUntil: "commit" });
    const ready = () => document.querySelector("[data-board]") && performance.now();
    return Number(await (await game.page.waitForFunction(ready)).jsonValue());
  };
  const [stranger, full, empty] = [await visitor(site.url), [] as number[], [] as number[]];
  await guest.page.goto("about:blank");
  while (full.length < 15) {
    full.push(await visit(host));
    empty.push(await visit(stranger));
  }
  const [withRooms, without] = [median(full), median(empty)];
  const times = `${withRooms.toFixed(0)} ms against ${without.toFixed(0)} ms`;
  report("Start-up with 1,000 finished rooms", `${times}: ${(withRooms / without).toFixed(2)}`);
});
