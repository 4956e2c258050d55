import { By, type WebDriver } from "selenium-webdriver";
import { ALMOST_WON, test as base, expect } from "./support/test.ts";
import { withWebKit } from "./support/webkit.ts";

/** The page as a player uses it, in the engine that iPhones run. */
class WebKitGame {
  constructor(
    readonly driver: WebDriver,
    private readonly url: string,
  ) {}

  async open(fragment: string): Promise<void> {
    await this.driver.get("about:blank");
    await this.driver.get(`${this.url}#${fragment}`);
    await this.see("[data-board]");
  }

  async see(selector: string): Promise<void> {
    await this.driver.findElement(By.css(selector));
  }

  async click(selector: string): Promise<void> {
    await this.driver.findElement(By.css(selector)).click();
  }

  async press(...labels: string[]): Promise<void> {
    for (const label of labels) await this.click(`button[aria-label="${label}"]`);
  }

  async expectScript(script: string, value: unknown): Promise<void> {
    await expect.poll(() => this.driver.executeScript(`return ${script}`)).toBe(value);
  }
}

const test = base.extend<{ webkit: WebKitGame }>({
  webkit: ({ site }, use) => withWebKit((driver) => use(new WebKitGame(driver, site.url))),
});

test.skip(!process.env.TTT_WEBKIT, "`./dev` found no WebKitGTK.");

test("a game is played, undone, saved and searched", async ({ webkit }) => {
  await webkit.open("vs=first");
  await webkit.click("[data-square=b2]");
  await webkit.see("[data-square=a1][data-mark=o]");
  await webkit.press("Undo", "Hints", "Tricky");
  await webkit.see('[data-square=b2][data-value="0.194828"]');
  await webkit.open(ALMOST_WON);
  await webkit.click("[data-square=c1]");
  await webkit.open("");
  await webkit.see('[data-score][data-wins="1"]');
  await webkit.open("size=11&vs=perfect&moves=a1.k11.b1.k10.c1.k9.f6.k8.d1");
  await webkit.see("[data-outcome=o]");
  await webkit.expectScript('document.querySelector("[role=alert]")', null);
});

test("the sheets open at their own size, and close", async ({ webkit }) => {
  await webkit.open("moves=a1.b2.c3.b1.c1.b3");
  await webkit.press("Menu", "Reset score");
  await webkit.see('button[aria-label="Keep it"]');
  await webkit.expectScript('document.querySelector("dialog").offsetHeight < 300', true);
  await webkit.press("Keep it");
  await webkit.expectScript("JSON.parse(history.state).depth", 0);
  await webkit.press("Review");
  await webkit.see('[data-shown-turn="5"]');
  await webkit.press("Try this turn again");
  await webkit.see('[data-board][data-link$="moves=a1.b2.c3.b1"]');
});

test("it plays offline", async ({ webkit, site }) => {
  await webkit.open("");
  await webkit.expectScript("navigator.serviceWorker.controller?.state", "activated");
  site.isOnline = false;
  await webkit.open("size=7&vs=perfect&side=o");
  await webkit.see("[data-board][data-turn=o]");
  await webkit.press("Menu", "Your games");
  await webkit.expectScript('document.querySelector("[role=alert]")', null);
});
