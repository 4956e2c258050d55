import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import type { Locator } from "@playwright/test";
import { path } from "./browsers.ts";
import { Game } from "./game.ts";
import { freePort } from "./site.ts";
import { test as base, expect } from "./test.ts";

/** A real relay. It keeps its events in memory, so a restart wipes it. */
export class Relay {
  private process: ChildProcess | undefined;

  constructor(
    readonly port: number,
    private readonly eventsAMinute = 1000,
  ) {}

  async start(): Promise<void> {
    const script = join(import.meta.dirname, "relay.py");
    const started = spawn(path("TTT_RELAY_PYTHON"), [
      script,
      `${this.port}`,
      `${this.eventsAMinute}`,
    ]);
    this.process = started;
    await once(started.stdout, "data");
  }

  async stop(): Promise<void> {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
    this.process = undefined;
  }
}

/** Opens an address in a browser profile of its own. */
export type Visitor = (address: string) => Promise<Game>;

type Fixtures = {
  relay: Relay;
  visitor: Visitor;
};

export const test = base.extend<Fixtures>({
  // A browser reports each socket that fails.
  allowedErrors: /WebSocket|ws:\/\/127/,

  relay: [
    async ({ site }, use) => {
      const relay = new Relay(await freePort());
      await relay.start();
      // The first of these never answers, as one working relay must be enough.
      site.relays = `ws://127.0.0.1:${await freePort()}\r\nws://127.0.0.1:${relay.port}\n`;
      await use(relay);
      await relay.stop();
    },
    { auto: true },
  ],

  visitor: async ({ browser, site }, use) => {
    const games: Game[] = [];
    await use(async (address) => {
      const game = new Game(await browser.newPage(), site);
      games.push(game);
      await game.page.goto(address);
      return game;
    });
    for (const game of games) await game.page.close();
  },
});

/** Makes an invitation to a game with these rules, and returns its address. */
export async function invite(host: Game, rules = ""): Promise<string> {
  await host.open(`vs=remote&${rules}`);
  await host.page.getByLabel("Your name").fill("Host <i>");
  await host.press("Create invitation");
  return host.page.locator("input[name=invitation]").inputValue();
}

export async function accept(guest: Game, seat = "o"): Promise<Game> {
  await guest.press("Join");
  await expect(guest.board).toHaveAttribute("data-seat", seat);
  return guest;
}

/** The strip under the board, which says what the game is waiting for. */
export const note = (game: Game): Locator => game.page.locator(".note");

/** A host and a guest, who have met and made no move. */
export async function seated(
  host: Game,
  visitor: Visitor,
  rules = "",
): Promise<{ guest: Game; address: string }> {
  const address = await invite(host, rules);
  const guest = await accept(await visitor(address));
  await host.untilClosed();
  return { guest, address };
}

/** Plays a square, once it can be played. */
export async function move(game: Game, name: string): Promise<void> {
  await game.page.locator(`[data-square=${name}]:not([aria-disabled])`).click();
}
