import type { Game } from "./game.ts";
import { move, note, seated, type Visitor } from "./remote.ts";
import { ALMOST_WON } from "./test.ts";

async function press(game: Game, ...buttons: string[]): Promise<void> {
  for (const name of buttons) await game.press(name);
}

async function openMatch(game: Game): Promise<void> {
  await game.page.locator("[data-opponent]").click();
  await game.dialog.locator(".list:not(.ladder) > button").first().click();
  await game.dialog.locator(".lengths").waitFor();
}

/** Each state of the page: its link, and the steps that reach it. */
const STATES: Record<string, [string, ((game: Game) => Promise<void>)?]> = {
  "a new game": ["vs=blocker"],
  "hints and a strike": ["vs=friend&tricky=50&hints=on&moves=b2.a1-b2"],
  "the hints’ numbers": ["vs=friend&tricky=50&hints=on&moves=b2", (game) => game.flip("Numbers")],
  "a refused move": ["vs=friend", (game) => game.page.keyboard.type("z9\n")],
  "the way back": ["vs=friend&moves=b2", (game) => game.flip("Tricky")],
  "a win": [ALMOST_WON, (game) => game.click("c1")],
  "the largest board": [
    "size=15&vs=friend&hints=on&moves=f6.g7",
    (game) => game.page.locator(".best").first().waitFor(),
  ],
  "the meaning of a hint": [
    "size=15&vs=friend&hints=on&from=oe8.xf8.xg8.xh8.xi6.xi7",
    (game) => game.page.locator(".meaning").click(),
  ],
  "the tries against a win": [
    "size=9&from=xc5.xd5.xe3.oa1&moves=e4.a9&analyse=on",
    async (game) => {
      await game.page.locator("button.order").click();
      await game.page.locator("[data-candidate] .pill").first().click();
      await game.page.locator("[data-try]").first().waitFor();
    },
  ],
  "the review": [
    "tricky=50&moves=a1.b2.c3.b1.c1.b3",
    async (game) => {
      await game.page.locator(".review:visible").click();
      await game.analysis.locator("summary").first().click();
    },
  ],
  "a variation, and why": [
    "tricky=50&moves=b2.a1-b2.c3&at=2&analyse=on",
    async (game) => {
      await game.click("b2");
      await game.page.locator("[data-candidate] .pill").first().click();
      await game.page.locator("[data-fate] button").first().click();
    },
  ],
  "the games": [
    "tricky=50",
    async (game) => {
      await game.press("3 in a row");
      await game.dialog.locator("summary").click();
    },
  ],
  "the opponents": ["vs=blocker", (game) => game.page.locator("[data-opponent]").click()],
  "a new star": ["vs=random&moves=a1.a2.b1.b2", (game) => game.click("c1")],
  "the dots": ["vs=blocker&tricky=50&moves=a3-c2.a2.a1.c2-a3.b2-a1.c1-b1.a1.c3"],
  "a skill": [
    "vs=first&tricky=10&moves=b2.a1.c1.b1",
    async (game) => {
      await game.click("a3");
      await game.page.locator("[data-opponent]").click();
      await game.dialog.locator(".scale .face").first().waitFor();
    },
  ],
  "the rival": ["size=7&line=4&vs=rival", (game) => game.page.locator("[data-opponent]").click()],
  "a puzzle’s rules": ["puzzle=vanishing-1"],
  "a new match": ["vs=friend", (game) => openMatch(game)],
  "a match": [
    "vs=friend",
    async (game) => {
      await openMatch(game);
      await game.dialog.locator(".lengths button").last().click();
      await game.untilClosed();
      await game.click("a1 b1 a2 b2 a3");
    },
  ],
  "the menu": ["vs=friend", (game) => game.press("Menu")],
  "the question before a reset": ["vs=friend", (game) => game.fromMenu("Reset score")],
  "the list of games": ["vs=friend&id=7&moves=b2", (game) => game.fromMenu("Your games")],
  renaming: ["vs=friend&id=7&moves=b2", (game) => press(game, "Menu", "Your games", "Change name")],
  "an invitation": ["vs=remote", (game) => game.button("Create invitation").waitFor()],
  "a game’s explanation": ["game=vanishing&vs=friend&moves=a1.a2.b1.b2.c3"],
  ultimate: ["game=ultimate&vs=friend&from=xa1.xb1.xc1&first=o&moves=f4"],
  "puzzles and lessons": ["vs=friend", (game) => game.press("Puzzles and lessons")],
  "a lesson": ["lesson=2", (game) => game.press("Hint")],
  "a first puzzle": ["puzzle=classic-4"],
  "a puzzle": ["puzzle=2027-01-04", (game) => game.press("Hint")],
  "setting up": [
    "game=ultimate",
    (game) => press(game, "Menu", "Analysis board", "Set up a position"),
  ],
  "the workshop": ["learn=matchboxes", (game) => game.press("Back")],
  "a bot of cards": ["learn=cards&cards=win.block.corner", (game) => game.press("Stop a fork")],
  "a bot’s odds": ["learn=cards&cards=win.random.edge&tricky=50"],
  "a cut-off": ["learn=search&algorithm=alpha-beta&moves=a1.b1.b3.c2.a2.c3&step=12"],
  "the matchboxes": ["learn=matchboxes", (game) => game.press("Train 100 games")],
  "a QR code": ["learn=search", (game) => game.press("Show QR code")],
  "two machines": ["learn=watch&x=matchboxes&o=cards:win.block", (game) => game.press("100 games")],
  "the backup": ["vs=friend", (game) => game.fromMenu("Backup")],
  "the link to copy": [
    "vs=friend",
    async (game) => {
      await game.page.evaluate(() => Object.defineProperty(navigator, "clipboard", {}));
      await game.fromMenu("Send this game");
      await game.dialog.getByRole("textbox").waitFor();
    },
  ],
};

export async function inEveryState(
  game: Game,
  check: (state: string) => Promise<void>,
): Promise<void> {
  for (const [state, [link, steps]] of Object.entries(STATES)) {
    await game.open(link);
    await steps?.(game);
    if (await game.depth()) {
      await game.page.locator("dialog, .learn, .analysis").first().waitFor();
    }
    await check(state);
  }
}

/** The states that need a friend far away, as the host sees them. */
export async function inEveryRemoteState(
  host: Game,
  visitor: Visitor,
  check: (state: string) => Promise<void>,
): Promise<void> {
  const { guest } = await seated(host, visitor);
  await move(host, "b2");
  await note(host).getByText("Sent.").waitFor();
  await check("the friend’s turn");
  await guest.press("Offer draw");
  await host.button("Accept").waitFor();
  await check("an offer of a draw");
  for (const sheet of ["Your games", "Give the seat again", "Leave"]) {
    await host.press("Menu");
    await host.dialog.getByRole("button", { name: sheet }).click();
    await check(sheet);
    await host.press("Close");
    await host.untilClosed();
  }
  await host.press("Resign");
  await check("the question before resigning");
  await host.press("Yes, resign");
  await guest.press("Play again");
  await host.button("Rematch").waitFor();
  await check("a request for a rematch");
}
