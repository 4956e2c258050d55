// What the last release saved, played in its own build, shows the same in this one.

import type { Game } from "./support/game.ts";
import { earlierRelease } from "./support/releases.ts";
import { DIST } from "./support/site.ts";
import { expect, test } from "./support/test.ts";

const X_WINS = "a1 a2 b1 b2 c1";

/** The score, both players' chips and the side played here. */
async function look(game: Game): Promise<unknown> {
  const chips = await game.page.locator(".chip").allTextContents();
  return [
    await game.score(),
    chips,
    await game.board.getAttribute("data-seat"),
    await game.moves(),
  ];
}

test("every kind of game from release 3 keeps its score, its names and its sides", async ({
  game,
  page,
  site,
}, info) => {
  site.folder = earlierRelease(3, info.outputPath("old"));
  const addresses: string[] = [];
  const keep = async (moves: string): Promise<void> => {
    await game.click(moves);
    await expect(page).toHaveURL(new RegExp(`${moves.slice(-2)}$`));
    addresses.push(new URL(page.url()).hash.slice(1));
  };
  await game.open("vs=first&moves=a3.a1.b3.b1");
  await keep("c3");
  for (const [id, moves, last] of [
    [5, "a1.a2.b1.b2", "c1"],
    [6, "c3.a2.b1.b2.a1", "c2"],
    [7, "b2", "a1"],
  ]) {
    await game.open(`vs=friend&id=${id}&moves=${moves}`);
    await keep(`${last}`);
  }
  await page.locator("[data-opponent]").click();
  await game.option("A match").click();
  await page.getByLabel("Name for X").fill("Ann");
  await page.getByLabel("Name for O").fill("Bo");
  await game.press("First to 3");
  await expect(game.dialog).toHaveCount(0);
  await game.click(X_WINS);
  await game.press("Next game");
  await keep("b2");
  await game.open("vs=friend");
  await keep(X_WINS);

  const looks = async (): Promise<unknown[]> => {
    const seen = [];
    for (const address of addresses) {
      await game.open(address);
      seen.push(await look(game));
    }
    return seen;
  };
  const before = await looks();
  site.folder = DIST;
  expect(await looks()).toEqual(before);
  await expect(game.alert).toHaveCount(0);
});
