import { expect, type Locator, type Page } from "@playwright/test";

/** The page as a player uses it. */
export class Game {
  readonly board: Locator;
  readonly status: Locator;
  readonly alert: Locator;
  readonly field: Locator;
  readonly dialog: Locator;
  readonly analysis: Locator;
  /** Most tests have no need of the machine's pauses. Those that do set this before opening. */
  keepsPauses = false;
  /** Turns an English label into what a button is called. */
  matches: (label: string) => string | RegExp = (label) => label;
  private isHurried = false;

  constructor(
    readonly page: Page,
    private readonly site: { url: string },
  ) {
    this.board = page.locator("[data-board]");
    this.status = page.locator("[role=status]");
    this.alert = page.locator("[role=alert]");
    this.field = page.locator("input[name=move]");
    this.dialog = page.locator("dialog");
    this.analysis = page.locator(".analysis");
  }

  /** Loads the page afresh. */
  async open(fragment = ""): Promise<void> {
    if (!this.keepsPauses && !this.isHurried) await this.skipPauses();
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(this.site.url + (fragment && `#${fragment}`));
    await this.board.waitFor();
  }

  private async skipPauses(): Promise<void> {
    this.isHurried = true;
    await this.page.addInitScript(() => {
      const wait = setTimeout;
      const hurried = (work: () => void, ms: number) =>
        wait(work, [300, 950].includes(ms) ? 0 : ms);
      Object.assign(window, { setTimeout: hurried });
    });
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.board.waitFor();
  }

  /** Changes only the fragment, as pasting a link into an open tab does. */
  async paste(fragment: string): Promise<void> {
    await this.page.evaluate((hash) => {
      const changed = new Promise((done) => addEventListener("hashchange", done, { once: true }));
      location.hash = hash;
      return changed.then(() => {});
    }, fragment);
  }

  square(name: string): Locator {
    return this.page.locator(`[data-square="${name}"]`);
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name: this.matches(name), exact: true });
  }

  /** A choice in a sheet, whose name goes on to describe it. */
  option(name: string): Locator {
    return this.dialog.getByRole("button", { name: new RegExp(`^${name}\\b`) }).first();
  }

  /** Clicks squares in turn, whether or not they can be played. */
  async click(names: string): Promise<void> {
    for (const name of names.split(" ")) await this.square(name).click({ force: true });
  }

  async press(name: string): Promise<void> {
    await this.button(name).click();
  }

  async type(text: string): Promise<void> {
    await this.field.fill(text);
    await this.field.press("Enter");
  }

  /** Picks an opponent or a side. */
  async choose(name: string): Promise<void> {
    await this.pick("[data-opponent]", name);
  }

  async chooseGame(name: string): Promise<void> {
    await this.pick(".mode .game", name);
  }

  async fromMenu(name: string): Promise<void> {
    await this.press("Menu");
    await this.press(name);
  }

  /** Opens one of the workshop's benches, from the game. */
  async toBench(name: string): Promise<void> {
    await this.press("Puzzles and lessons");
    for (const row of ["Workshop", name]) {
      await this.page
        .locator(".path b")
        .getByText(this.matches(row), { exact: true })
        .click({ force: true });
    }
  }

  /** Waits until the sheet has gone, and the browser has left its entry in the history. */
  async untilClosed(): Promise<void> {
    await expect(this.dialog).toHaveCount(0);
    await expect.poll(() => this.hasDialogInHistory()).toBe(false);
  }

  /** How many steps the current entry of the history is from the first screen of its visit. */
  depth(): Promise<number> {
    return this.page.evaluate(() => JSON.parse(history.state).depth);
  }

  private hasDialogInHistory(): Promise<boolean> {
    return this.page.evaluate(() => {
      const { place } = JSON.parse(history.state);
      return !place || JSON.parse(place).dialog !== null;
    });
  }

  private async pick(opener: string, name: string): Promise<void> {
    await this.page.locator(opener).click();
    const folded = this.dialog
      .locator("details:not([open])")
      .filter({ has: this.page.getByText(name, { exact: true }) });
    await this.dialog.waitFor();
    if (await folded.count()) await folded.locator("summary").click();
    await this.option(name).click();
    if (/^[XO], /.test(name)) await this.press("Close");
    if (name === "Same device") await this.press("Start");
    await this.untilClosed();
  }

  async flip(name: "Tricky" | "Hints" | "Numbers" | "Sound"): Promise<void> {
    await this.page.getByRole("switch", { name: this.matches(name) }).click();
  }

  /** The board in reading order, such as "x.. .o. ...". */
  marks(): Promise<string> {
    return this.board.evaluate((board) =>
      [...board.querySelectorAll("[role=row]")]
        .map((row) => [...row.querySelectorAll<HTMLElement>("[data-square]")])
        .map((squares) => squares.map((square) => square.dataset.mark || ".").join(""))
        .join(" "),
    );
  }

  async expectMarks(marks: string): Promise<void> {
    await expect.poll(() => this.marks()).toBe(marks);
  }

  async expectTurn(side: string): Promise<void> {
    await expect(this.board).toHaveAttribute("data-turn", side);
  }

  async expectOutcome(outcome: string | RegExp): Promise<void> {
    await expect(this.board).toHaveAttribute("data-outcome", outcome);
  }

  async link(): Promise<URLSearchParams> {
    return new URLSearchParams(String(await this.board.getAttribute("data-link")));
  }

  async moves(): Promise<string> {
    return (await this.link()).get("moves") ?? "";
  }

  /** Wins, draws and losses, such as "2 0 1". */
  async expectScore(score: string): Promise<void> {
    await expect.poll(() => this.score()).toBe(score);
  }

  score(): Promise<string> {
    return this.page
      .locator("[data-score]")
      .evaluate(({ dataset }) => `${dataset.wins} ${dataset.draws} ${dataset.losses}`);
  }

  /** The same site in a second tab. */
  async otherTab(): Promise<Game> {
    return new Game(await this.page.context().newPage(), this.site);
  }

  /** Waits until a release is cached, and its worker is in charge of the page. */
  async untilCached(): Promise<void> {
    await expect
      .poll(() => this.page.evaluate(() => navigator.serviceWorker.controller?.state))
      .toBe("activated");
  }

  /** Plays the first free square on each of the person's turns, until the game ends. */
  async playOut(): Promise<void> {
    const free = this.page.locator("[data-square]:not([aria-disabled])").first();
    const over = this.page.locator("[data-board]:not([data-outcome=playing])");
    for (;;) {
      await free.or(over).first().waitFor();
      if (await over.count()) return;
      await free.click();
    }
  }

  /** Stops the page's timers, so that a test can act during the machine's pause. */
  async openWithClockStopped(fragment = ""): Promise<void> {
    this.keepsPauses = true;
    await this.page.clock.install({ time: 0 });
    await this.open(fragment);
    await this.page.clock.pauseAt(3_600_000);
  }
}
