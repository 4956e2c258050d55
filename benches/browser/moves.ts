import type { Game } from "../../tests/browser/support/game.ts";
import { move } from "../../tests/browser/support/remote.ts";
import { report, reportTimes } from "./figures.ts";

/** Notes when `name` is next clicked and marked, and whether its mark makes the next frame. */
function watch(game: Game, name: string) {
  return game.square(name).evaluateHandle((square: HTMLElement) => {
    const now = (): number => performance.timeOrigin + performance.now();
    const seen = { clickedAt: 0, markedAt: 0, isInNextFrame: false };
    new MutationObserver(() => {
      if (square.dataset.mark) seen.markedAt ||= now();
    }).observe(square, { attributeFilter: ["data-mark"] });
    const onClick = (): void => {
      seen.clickedAt = now();
      requestAnimationFrame(() => Object.assign(seen, { isInNextFrame: seen.markedAt > 0 }));
    };
    addEventListener("click", onClick, { capture: true, once: true });
    return seen;
  });
}

/** Plays 30 moves on 11 by 11, and times each from its click to its mark on the other screen. */
export async function timeMoves(what: string, players: [Game, Game]): Promise<void> {
  const [times, frames]: [number[], boolean[]] = [[], []];
  for (const name of [1, 2, 3].flatMap((row) => [..."abcdefghij"].map((column) => column + row))) {
    const [mover, other] = players;
    const [own, far] = [await watch(mover, name), await watch(other, name)];
    await move(mover, name);
    await other.page.waitForTimeout(600);
    await other.page.waitForFunction((seen) => seen.markedAt > 0, far);
    const [{ clickedAt, isInNextFrame }, { markedAt }] = [
      await own.jsonValue(),
      await far.jsonValue(),
    ];
    times.push(markedAt - clickedAt);
    frames.push(isInNextFrame);
    players.reverse();
  }
  reportTimes(what, times);
  report("  The mover's own mark is in the next frame", `${frames.filter(Boolean).length} of 30`);
}
