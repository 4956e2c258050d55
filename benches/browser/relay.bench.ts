// A game through nostr-rs-relay, with the settings that docs/hosting.md gives.

import { spawn } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { seated, test } from "../../tests/browser/support/remote.ts";
import { freePort, ROOT } from "../../tests/browser/support/site.ts";
import { expect } from "../../tests/browser/support/test.ts";
import { timeMoves } from "./moves.ts";

test("a game through a school's own relay", async ({ game: host, visitor, site }, info) => {
  const [port, folder] = [await freePort(), info.outputPath("relay")];
  const settings = join(folder, "relay.toml");
  mkdirSync(folder, { recursive: true });
  const given = readFileSync(join(ROOT, "docs/relay.toml"), "utf8");
  writeFileSync(settings, given.replace("7447", `${port}`));
  const relay = spawn("nostr-rs-relay", ["--config", settings, "--db", folder], {
    stdio: "ignore",
  });
  try {
    await expect(() => fetch(`http://127.0.0.1:${port}`)).toPass();
    site.relays = `ws://127.0.0.1:${port}`;
    const { guest, address } = await seated(host, visitor, "size=11");
    await timeMoves("Through nostr-rs-relay", [host, guest]);

    // With the host away, the relay alone can tell the guest how the game ended.
    await guest.page.goto("about:blank");
    await host.press("Resign");
    await host.press("Yes, resign");
    await expect(host.page.getByText("Connected.")).toBeVisible();
    await host.page.goto("about:blank");
    await guest.page.goto(address);
    await guest.expectOutcome("o");
  } finally {
    relay.kill();
  }
});
