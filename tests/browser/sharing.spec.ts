import { endlessLink, expect, test } from "./support/test.ts";

/** A link made for sharing is the address, with its length in front. */
const asShared = (address: string): RegExp =>
  new RegExp(`^${address.replaceAll(".", "\\.").replace("#", "#len=\\d+&")}$`);

test("two people play by sending the link back and forth", async ({ game, page, browser }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("vs=friend");
  await game.click("b2");
  await game.press("Copy link");
  await expect(game.status).toContainText("Link copied");

  const friend = await browser.newPage();
  await friend.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(friend.getByRole("status")).toContainText("You are O");
  await expect(friend.locator("[data-board]")).toHaveAttribute("data-seat", "o");
  await friend.locator("[data-square=a1]").click();
  await expect(friend.getByRole("button", { name: "Send your move" })).toBeVisible();
  await friend.locator("[data-square=c3]").click({ force: true });
  await expect(friend.getByRole("status")).toContainText("That move is your friend’s.");
  await expect(friend).toHaveURL(/b2\.a1$/);
  await page.goto(friend.url());
  await friend.close();
  await game.expectMarks("o.. .x. ...");
  await game.expectTurn("x");
  await game.click("c3");
  await game.press("Play both sides");
  await game.click("c1");
  await game.expectMarks("o.o .x. ..x");
});

test("whoever ends a game by link is asked first to send the move", async ({ game, page }) => {
  await game.open("vs=friend&id=5&moves=a1.a2.b1.b2");
  await game.click("c1");
  await expect(page.locator(".ending .primary")).toHaveText("Send your move");
  await game.press("Play again");
  await expect(game.board).toHaveAttribute("data-seat", "x");
});

for (const clipboard of ["refused", "absent"]) {
  test(`with the clipboard ${clipboard}, the link is shown selected @main-flow`, async ({
    game,
    page,
  }) => {
    await game.open("vs=friend&moves=b2");
    await page.evaluate((isThere) => {
      const value = isThere ? { writeText: () => Promise.reject(new DOMException()) } : undefined;
      Object.defineProperty(navigator, "clipboard", { value });
    }, clipboard === "refused");
    await game.press("Copy link");
    const field = game.dialog.getByRole("textbox");
    await expect(field).toBeFocused();
    const selected = await field.evaluate((input: HTMLInputElement) =>
      input.value.slice(input.selectionStart ?? 0, input.selectionEnd ?? 0),
    );
    expect(selected).toMatch(asShared(await page.evaluate(() => location.href)));
  });
}

test("the share sheet is used where there is one, and may be closed", async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.share = (data) => {
      document.body.dataset.shared = data?.url;
      return Promise.reject(new DOMException("Closed", "AbortError"));
    };
  });
  await game.open("vs=friend&moves=b2");
  await game.fromMenu("Send this game");
  await game.untilClosed();
  await expect(page.locator("body")).toHaveAttribute("data-shared", asShared(page.url()));
  await expect(game.dialog).toHaveCount(0);
});

test("a game that outgrows a link says so, and is still saved", async ({ game }) => {
  await game.open(endlessLink(10_000));
  await game.click("b2");
  await game.press("Copy link");
  await expect(game.status).toContainText("10,000 turns");
  await game.reload();
  expect((await game.moves()).split(".")).toHaveLength(10_001);
  await expect(game.alert).toHaveCount(0);
});
