import { earlierRelease } from "./support/releases.ts";
import { accept, invite, move, note, seated, test } from "./support/remote.ts";
import { DIST } from "./support/site.ts";
import { expect } from "./support/test.ts";

test("a whole tricky game, and a rematch with the sides swapped @main-flow", async ({
  game: host,
  visitor,
}) => {
  const guest = await visitor(await invite(host, "tricky=50&hints=on"));
  await expect(host.dialog.getByRole("img", { name: /QR code/ })).toBeVisible();
  await expect(guest.dialog).toContainText(/3 in a row · Tricky 50%.*You play O/);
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

test("15 by 15 is played to its far corner", async ({ game: host, visitor }) => {
  const guest = await accept(await visitor(await invite(host, "size=15")));
  await move(host, "o15");
  await move(guest, "a15");
  await host.reload();
  for (const game of [host, guest]) await expect.poll(() => game.moves()).toBe("o15.a15");
});

test("a late guest catches up, and the game survives a reload", async ({ game: host, visitor }) => {
  const address = await invite(host);
  await host.press("Close");
  await move(host, "b2");
  await expect(note(host)).toContainText("not joined yet");
  await host.page.goto("about:blank");

  const guest = await accept(await visitor(address));
  await move(guest, "a1");
  await expect(note(guest)).toContainText("Sent.");
  await guest.reload();
  await host.open("vs=first");
  await expect(host.page).toHaveTitle(/^\(1\) Your turn/);
  await host.fromMenu("Your games");
  await host.dialog.getByRole("button", { name: /Your turn/ }).click();
  await move(host, "c3");
  await guest.expectMarks("o.. .x. ..x");

  await host.press("Undo");
  await guest.press("Allow");
  await host.expectMarks("o.. .x. ...");
});

test("a resignation and an agreed draw show on both devices @main-flow", async ({
  game: host,
  visitor,
}) => {
  const { guest } = await seated(host, visitor);
  await host.page.setViewportSize({ width: 1280, height: 720 });
  await move(host, "b2");
  await expect(host.button("Resign")).toBeInViewport({ ratio: 1 });
  await host.press("Resign");
  await host.press("Yes, resign");
  for (const game of [host, guest]) await game.expectOutcome("o");
  await expect(guest.status).toContainText(/Host <i>.* resigned/);

  await guest.press("Play again");
  await host.press("Rematch");
  await move(guest, "a1");
  await guest.press("Offer draw");
  await host.press("Accept");
  for (const game of [host, guest]) await game.expectOutcome("draw");
  await host.expectScore("0 1 1");
  await guest.expectScore("1 1 0");

  await guest.press("Play again");
  await note(host).getByRole("button", { name: "Leave" }).click();
  await expect(note(guest)).toContainText("does not want another game");
});

test("a room that has been left loads no worker, and can be deleted", async ({
  game: host,
  visitor,
  site,
}) => {
  const { guest } = await seated(host, visitor);
  await move(host, "b2");
  await guest.expectTurn("o");
  await guest.press("Leave");
  await guest.press("Yes, leave");
  await host.expectOutcome("x");
  await expect(note(host)).toContainText("Your friend has left.");

  site.requests.length = 0;
  await host.reload();
  await host.fromMenu("Your games");
  await host.press("Delete");
  await host.press("Delete");
  await expect(host.dialog).toContainText("You win!");
  await expect(host.dialog).not.toContainText("Your friend has left.");
  expect(site.requests.filter((name) => /^(remote|sockets)/.test(name))).toEqual([]);
});

test("the menu, the title and the app's badge count the friends who are waiting", async ({
  game: host,
  page,
  visitor,
}) => {
  await page.addInitScript(() => {
    navigator.setAppBadge = async (count) => sessionStorage.setItem("badge", `${count}`);
  });
  for (const name of ["Ann", "Bob"]) {
    const guest = await visitor(await invite(host));
    await guest.page.getByLabel("Your name").fill(name);
    await accept(guest);
    await host.untilClosed();
  }
  const expectCount = async (count: string): Promise<void> => {
    await expect(host.button("Menu")).toHaveAttribute("data-badge", count);
    await expect(page).toHaveTitle(new RegExp(`^\\(${count}\\)`));
    expect(await page.evaluate(() => sessionStorage.badge)).toBe(count);
  };
  await expectCount("2");
  await move(host, "b2");
  await expectCount("1");
  await host.fromMenu("Your games");
  await expect(page.locator(".company")).toHaveText([/Ann.*Your turn/, /Bob.*Their turn/]);
});

test("two tabs that are tapped at once make one move", async ({ game: host, visitor }) => {
  const { guest, address } = await seated(host, visitor);
  const tab = await host.otherTab();
  await tab.page.goto(address);
  await expect(note(tab)).toContainText("Connected.");
  await Promise.all([host.click("a1"), tab.click("c3")]);
  await move(guest, "b2");
  const moves = await guest.moves();
  expect(moves).toMatch(/^(a1|c3)\.b2$/);
  for (const game of [host, tab]) await expect.poll(() => game.moves()).toBe(moves);
  await move(tab, "c1");
  for (const game of [host, guest]) await expect.poll(() => game.moves()).toBe(`${moves}.c1`);
});

test("the host gives the seat to a friend's new phone", async ({ game: host, visitor }) => {
  const { guest, address } = await seated(host, visitor);
  await move(host, "b2");
  await move(guest, "a1");
  await move(host, "c3");
  const phone = await accept(await visitor(address), "none");
  await host.fromMenu("Give the seat again");
  await host.press("Free the seat");
  await expect(guest.board).toHaveAttribute("data-seat", "none");
  await accept(phone);
  await move(phone, "c1");
  for (const game of [host, guest]) await game.expectMarks("o.o .x. ..x");
});

test("a move withdraws a request, with a friend who still runs release 3", async ({
  game: host,
  visitor,
  site,
}, info) => {
  const address = await invite(host);
  await expect(host.dialog).toContainText("The invitation is ready.");
  site.folder = earlierRelease(3, info.outputPath("old"));
  const guest = await accept(await visitor(address));
  await move(host, "a1");
  await move(guest, "a2");
  await host.expectTurn("x");
  await host.press("Undo");
  await move(host, "b1");
  await guest.press("No");
  await move(guest, "b2");
  await host.expectMarks("xx. oo. ...");
});

test("a room that release 2 began opens whole, and plays on", async ({
  game: host,
  visitor,
  site,
}, info) => {
  site.folder = earlierRelease(2, info.outputPath("old"));
  const guest = await accept(await visitor(await invite(host, "tricky=50")));
  await expect(guest.button("Resign")).toHaveCount(0);
  await expect(host.dialog).toHaveCount(0);
  await move(host, "b2");
  await move(guest, "a1");
  await move(host, "c3");
  await guest.expectTurn("o");
  await expect.poll(async () => (await host.moves()) === (await guest.moves())).toBe(true);
  const moves = await host.moves();
  expect(moves).toMatch(/^b2.*\.a1.*\.c3/);

  site.folder = DIST;
  for (const [game, seat] of [
    [host, "x"],
    [guest, "o"],
  ] as const) {
    await game.open();
    await expect(game.button("Resign")).toBeVisible();
    await expect(game.board).toHaveAttribute("data-seat", seat);
    await expect.poll(() => game.moves()).toBe(moves);
  }
  await move(guest, "c1");
  await host.expectTurn("x");
  await host.press("Resign");
  await host.press("Yes, resign");
  await guest.expectOutcome("o");
  await guest.expectScore("1 0 0");
  await expect(guest.page.locator("[data-opponent=remote]")).toContainText("Host <i>");
  await guest.press("Play again");
  await host.press("Rematch");
  await move(guest, "c1");
  await expect.poll(() => host.moves()).toMatch(/^c1/);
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
  await expect(note(guest)).toContainText("No relay answers");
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

test("with no relay listed, far away is by link", async ({ game, page, site }) => {
  site.relays = "";
  await game.open("vs=remote");
  await expect(game.dialog).toContainText("needs the hosted game");
  await expect(game.button("Create invitation")).toHaveCount(0);
  await game.press("Swap links");
  await game.untilClosed();
  await game.click("b2");
  await expect(game.button("Send your move")).toBeVisible();
  await expect(page).toHaveURL(/&series=\w+&sender=1&/);
});

test("the guest gives the host’s new phone its side back, by link", async ({
  game: host,
  visitor,
}) => {
  const { guest, address } = await seated(host, visitor);
  await move(host, "b2");
  await move(guest, "a1");
  await expect(note(guest)).toContainText("Sent.");
  const phone = await accept(await visitor(address), "none");
  await guest.fromMenu("Give the seat again");
  await guest.press("Swap links");
  await expect(guest.page).toHaveURL(/vs=friend/);
  await phone.page.goto(guest.page.url());
  await expect(phone.board).toHaveAttribute("data-seat", "x");
  await move(phone, "c3");
  await expect(phone.page).toHaveURL(/c3$/);
  await guest.page.goto(phone.page.url());
  await guest.expectMarks("o.. .x. ..x");
  await guest.fromMenu("Your games");
  await expect(guest.dialog.locator(".company")).toHaveText([/Host <i>.*Your turn/]);
});
