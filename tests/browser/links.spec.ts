import { endlessLink, expect, test } from "./support/test.ts";

test("the address follows the game, and adds no history @main-flow", async ({ game, page }) => {
  await game.open("vs=friend");
  const entries = await page.evaluate(() => history.length);
  await game.click("b2 a1");
  expect((await game.link()).toString()).toBe(
    "v=1&size=3&line=3&vs=friend&side=x&tricky=0&clear=any&hints=off&moves=b2.a1",
  );
  await expect(page).toHaveURL(/#v=1&size=3&.*&hints=off&id=\w+&moves=b2\.a1$/);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("a link pasted into an open tab opens, chat punctuation and all @main-flow", async ({
  game,
}) => {
  await game.open();
  await game.paste("MOVES=B2,%20A1-B2 C3&utm=x&TRICKY=ON&VS=FRIEND).");
  await game.expectMarks("o.. ... ..x");
  await game.expectTurn("o");
});

test("a refused link names its cause, and the open game stays", async ({ game }) => {
  await game.open("vs=friend&moves=c3");
  for (const [fragment, cause] of [
    ["moves=b2.a1.b2", "Turn 3: b2 is already taken"],
    ["v=5", "newer version"],
    ["vs=<b>x</b>y", "“vs=<b>x</b>y”"],
    [endlessLink(10_001), "10,000 turns"],
    ["x".repeat(100_001), "100,000 characters"],
  ] as const) {
    await game.paste(fragment);
    await expect(game.alert).toContainText(cause);
    await game.expectMarks("... ... ..x");
    expect(await game.moves()).toBe("c3");
  }
});

test("a refused link’s keys and values are set as code", async ({ game }) => {
  await game.open("side=z&lang=ar");
  await expect(game.alert.locator("code")).toHaveText(["side=z", "x", "o"]);
});

test("a refused address change does not break play, and is made up later", async ({
  game,
  page,
}) => {
  await game.open("vs=friend");
  await page.evaluate(() => {
    history.replaceState = () => {
      throw new DOMException("Too many calls", "SecurityError");
    };
  });
  await game.click("b2 a1");
  await game.expectMarks("o.. .x. ...");
  await expect(page).not.toHaveURL(/moves/);
  await page.evaluate(() => Reflect.deleteProperty(history, "replaceState"));
  await expect(page).toHaveURL(/moves=b2\.a1$/);
});

test("a link with ? for # opens, and a newer link survives a reload", async ({
  game,
  page,
  site,
}) => {
  await page.goto(`${site.url}?vs=friend&moves=b2`);
  await game.expectMarks("... .x. ...");
  await expect(page).toHaveURL(/\/#v=1/);
  await game.open("v=99");
  await game.reload();
  await expect(game.alert).toContainText("newer version");
  await expect(page).toHaveURL(/#v=99$/);
});
