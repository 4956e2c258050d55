import { accept, invite, move, test } from "./support/remote.ts";
import { expect } from "./support/test.ts";

test("a whole tricky game, and a rematch with the sides swapped @main-flow", async ({
  game: host,
  visitor,
}) => {
  const guest = await visitor(await invite(host, "tricky=50&hints=on"));
  await expect(host.dialog.getByRole("img", { name: /QR code/ })).toBeVisible();
  await expect(guest.dialog).toContainText(/Classic · Tricky 50%.*You play O/);
  await accept(guest);
  await expect(guest.page.locator("[data-opponent=remote]")).toContainText("Host <i>");
  await expect(host.dialog).toHaveCount(0);
  await expect(host.page.getByRole("switch", { name: "Hints" })).toBeDisabled();
  await Promise.all([host.playOut(), guest.playOut()]);
  await expect.poll(async () => (await host.moves()) === (await guest.moves())).toBe(true);
  const score = await host.score();
  await guest.expectScore(score.split(" ").reverse().join(" "));

  await host.press("Play again");
  await guest.press("Rematch");
  await expect(host.board).toHaveAttribute("data-seat", "o");
  await move(guest, "a1");
  await expect.poll(() => host.moves()).toMatch(/^a1/);
  await host.expectScore(score);
});

test("a late guest catches up, and the game survives a reload", async ({ game: host, visitor }) => {
  const address = await invite(host);
  await host.press("Close");
  await move(host, "b2");
  await expect(host.page.locator(".note")).toContainText("not joined yet");
  await host.page.goto("about:blank");

  const guest = await accept(await visitor(address));
  await move(guest, "a1");
  await expect(guest.page.locator(".note")).toContainText("Sent.");
  await guest.reload();
  await host.open("vs=first");
  await expect(host.page).toHaveTitle(/^● Your turn/);
  await host.fromMenu("Past games");
  await expect(host.dialog).toContainText("Your turn");
  await host.press("Continue");
  await move(host, "c3");
  await guest.expectMarks("o.. .x. ..x");

  await host.press("Undo");
  await guest.press("Allow");
  await host.expectMarks("o.. .x. ...");
});

test("a move made with the relay down is sent later, and a wiped relay refills", async ({
  game: host,
  visitor,
  relay,
}) => {
  const address = await invite(host);
  const guest = await accept(await visitor(address));
  await move(host, "b2");
  await guest.expectTurn("o");
  await relay.stop();
  await move(guest, "a1");
  await expect(guest.page.locator(".note")).toContainText("No relay answers");
  await expect(guest.button("Swap links")).toBeVisible();
  await relay.start();
  await host.expectMarks("o.. .x. ...");

  const watcher = await accept(await visitor(address), "none");
  await watcher.expectMarks("o.. .x. ...");
  await watcher.click("c3");
  await watcher.expectMarks("o.. .x. ...");
});

test("of two guests at once, one plays and the other watches", async ({ game: host, visitor }) => {
  const address = await invite(host);
  const guests = [await visitor(address), await visitor(address)];
  await Promise.all(guests.map((guest) => guest.press("Join")));
  const seats = () => Promise.all(guests.map((guest) => guest.board.getAttribute("data-seat")));
  await expect.poll(async () => (await seats()).toSorted()).toEqual(["none", "o"]);
  await move(host, "b2");
  for (const guest of guests) await guest.expectMarks("... .x. ...");
});

test("nothing connects until the player agrees, and a link cannot choose a host", async ({
  game: host,
  page,
  relay,
  site,
}) => {
  const sockets: string[] = [];
  page.on("websocket", (socket) => sockets.push(socket.url()));
  await host.open(`vs=remote&side=o&invite=${"ab".repeat(32)}&relay=ws://127.0.0.1:9`);
  await expect(host.dialog).toContainText("will see your internet address");
  expect([sockets, site.requests.filter((name) => /^(remote|sockets)/.test(name))]).toEqual([
    [],
    [],
  ]);
  await host.press("Join");
  await expect.poll(() => sockets).toContain(`ws://127.0.0.1:${relay.port}/`);
  expect(sockets.filter((url) => !site.relays.includes(url.slice(0, -1)))).toEqual([]);
});

test("with no relay listed, the feature is hidden", async ({ game, page, site }) => {
  await game.open();
  await page.locator("[data-opponent]").click();
  await expect(game.dialog).toContainText("Invite a friend");
  site.relays = "";
  await game.open("vs=remote");
  await expect(game.dialog).toContainText("needs the hosted game");
  await game.press("Close");
  await page.locator("[data-opponent]").click();
  await expect(game.dialog).toContainText("A friend");
  await expect(game.dialog).not.toContainText("Invite a friend");
});
