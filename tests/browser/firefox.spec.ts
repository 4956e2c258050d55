import { expect, LEVELS, test } from "./support/test.ts";

test.skip(({ browserName }) => browserName !== "firefox", "play.spec.ts does this in Chromium.");

for (const level of LEVELS) {
  test(`${level} plays whole games: classic as X, and tricky as O @main-flow`, async ({ game }) => {
    for (const rules of ["side=x", "side=o&tricky=50"]) {
      await game.open(`vs=${level}&${rules}`);
      await game.playOut();
      await expect(game.status).toContainText(/win|draw/);
    }
  });
}
