import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { builtRelease } from "./support/releases.ts";
import { test as farTest, seated } from "./support/remote.ts";
import { ROOT } from "./support/site.ts";
import { waitOut } from "./support/stalls.ts";
import { inEveryState } from "./support/states.ts";
import { expect, test } from "./support/test.ts";

const catalogueRequests = (requests: string[]): string[] =>
  requests.filter((name) => name.includes("words-")).map((name) => name.replace(/-\w+\.json/, ""));

test("every catalogue has just the plural forms that its language needs", () => {
  for (const file of readdirSync(join(ROOT, "locales"))) {
    const text = readFileSync(join(ROOT, "locales", file), "utf8");
    const stems = [...text.matchAll(/"(\w+)_other"/g)].map(([, stem]) => stem);
    const needed = new Intl.PluralRules(file.replace(".json", "")).resolvedOptions()
      .pluralCategories;
    for (const stem of stems) {
      const forms = [...text.matchAll(new RegExp(`"${stem}_(\\w+)"`, "g"))].map(([, form]) => form);
      // Any language may have a form of its own for a count of 0.
      const allowed = new Set(forms.includes("zero") ? [...needed, "zero"] : needed);
      expect(forms.toSorted(), `${file}: ${stem}`).toEqual([...allowed].toSorted());
    }
    expect(stems.length).toBeGreaterThan(0);
  }
});

test.describe("in a Brazilian browser", () => {
  test.use({ locale: "pt-BR" });

  test("only Portuguese is downloaded, until another language is chosen", async ({
    game,
    page,
    site,
  }) => {
    await game.open();
    await expect(game.status).toHaveText("Sua vez, X.");
    expect(catalogueRequests(site.requests)).toEqual(["words-pt"]);
    await game.press("Menu");
    await page.getByLabel("Idioma").selectOption("Русский");
    await game.press("Закрыть");
    await game.untilClosed();
    await expect(game.square("a1")).toHaveAccessibleName("Строка 1, столбец 1: пусто, a1");
    await game.open("lang=ja");
    await expect(game.button("はじめから")).toBeVisible();
    await game.open("moves=b2.b2");
    await expect(game.alert).toHaveText("Ссылка не открылась. Ход 2: Клетка b2 уже занята.");
    await expect(page.locator("[data-score]")).toContainText("0 ничьих");
  });
});

for (const [languages, spoken] of [
  ["zh-TW,en", "en"],
  ["zh-TW,zh,ja", "ja"],
  ["zh-HK,fr", "fr"],
  ["zh-Hant,es-MX", "es"],
  ["zh-TW,zh-CN", "zh-Hans"],
  ["zh,en", "zh-Hans"],
  ["zh-SG,en", "zh-Hans"],
] as const) {
  test(`a browser that asks for ${languages} gets ${spoken}`, async ({ game, page }) => {
    await page.addInitScript(
      (value) => Object.defineProperty(navigator, "languages", { value }),
      languages.split(","),
    );
    await game.open();
    await expect(page.locator("html")).toHaveAttribute("lang", spoken);
  });
}

test("a link’s language holds for the visit, and is not saved @main-flow", async ({
  game,
  page,
}) => {
  await game.open("vs=friend&moves=b2");
  await game.paste("lang=ja");
  await expect(game.button("はじめから")).toBeVisible();
  await game.click("a1");
  await game.reload();
  await expect(game.button("はじめから")).toBeVisible();
  await game.expectMarks("o.. .x. ...");
  await game.open();
  await expect(game.button("New game")).toBeVisible();

  await game.open("lang=ja&vs=friend&moves=c3");
  await game.reload();
  await game.press("メニュー");
  await page.getByLabel("言語").selectOption("English");
  await expect(game.dialog).toContainText("Your games");
  await game.reload();
  await expect(game.button("New game")).toBeVisible();
});

test("a backup’s language is spoken as soon as it is imported", async ({ game, page }) => {
  await game.open();
  await game.fromMenu("Backup");
  const backup = "tricky-tic-tac-toe backup 2\n2 1000 preference language ru\nend 1\n";
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "backup.txt", mimeType: "text/plain", buffer: Buffer.from(backup) });
  await expect(game.status).toContainText("Копия загружена");
  await expect(page.locator("#app")).not.toContainText(/New game|Undo/);
  await expect(game.square("a1")).toHaveAccessibleName("Строка 1, столбец 1: пусто, a1");
});

test("Arabic runs right to left, and the board does not", async ({ game, page }) => {
  await game.open("lang=ar&vs=friend&moves=b2");
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  const x = async (selector: string) => Number((await page.locator(selector).boundingBox())?.x);
  expect(await x(".chip.x")).toBeGreaterThan(await x(".chip.o"));
  expect(await x("[data-square=a1]")).toBeLessThan(await x("[data-square=c1]"));
  await expect(game.status).toContainText("\u2068b2\u2069");
});

test("in Arabic, lists of moves run right to left too", async ({ game, page }) => {
  const expectLeftward = async (selector: string): Promise<void> => {
    const lefts = await page
      .locator(selector)
      .evaluateAll((all) => all.slice(0, 3).map((it) => it.getBoundingClientRect().left));
    expect(new Set(lefts).size, selector).toBe(3);
    expect(lefts, selector).toEqual(lefts.toSorted((a, b) => b - a));
  };
  await game.open("lang=ar&vs=friend&moves=b2.a1.c3");
  await expectLeftward(".last-moves li");
  await game.paste("vs=friend&moves=b2.a1.c3&at=3&analyse=on");
  await page.locator("[data-candidate]").first().waitFor();
  await expectLeftward(".turns button");
  await expectLeftward("[data-candidate] bdi");
});

farTest("the tab’s title follows a pasted language", async ({ game, page, visitor }) => {
  await seated(game, visitor);
  await expect(page).toHaveTitle("(1) Your turn · Tricky Tic-Tac-Toe");
  await game.paste("lang=es");
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  expect(await page.title()).toBe("(1) Te toca · Tricky Tic-Tac-Toe");
});

test("Spanish has one word for a device", () => {
  const text = readFileSync(join(ROOT, "locales/es.json"), "utf8");
  expect(new Set(text.match(/dispositivo|aparato/gi))).toEqual(new Set(["dispositivo"]));
});

test.describe("when a download fails", () => {
  test.use({
    allowedErrors: /Failed to load|ServiceWorker|fetching the script/,
    serviceWorkers: "allow",
  });

  test("the game plays in English, or says why not in the player’s language", async ({
    game,
    page,
    site,
  }) => {
    site.missing = /words-fr|^sw/;
    await game.open("lang=fr");
    await expect(game.status).toHaveText("Your turn, X.");
    await expect(game.alert).toContainText("Le français ne s’est pas téléchargé");
    await game.press("Dismiss");
    await expect(game.alert).toHaveCount(0);
    site.missing = /wasm$|^words/;
    await page.goto("about:blank");
    await page.goto(`${site.url}#lang=es`);
    await expect(game.alert).toContainText("El juego no se ha descargado");
  });

  for (const fault of ["fails", "stalls"]) {
    test(`a language that ${fault} in the menu says so, and can be tried again`, async ({
      game,
      page,
      site,
    }) => {
      await page.clock.install();
      await game.open();
      await game.untilCached();
      if (fault === "fails") site.missing = /^words-es/;
      else site.stall(/^words-es/);
      await game.press("Menu");
      await page.getByLabel("Language").selectOption("Español");
      await waitOut(page, game.dialog.locator(game.alert), "No se ha podido descargar el español");
      Object.assign(site, { missing: undefined, trickled: undefined });
      await game.press("Recargar");
      await expect(page.locator("html")).toHaveAttribute("lang", "es");
      await expect(game.alert).toHaveCount(0);
    });
  }

  test("offline, a link in a new language opens in the usual one", async ({ game, page, site }) => {
    await page.addInitScript(() =>
      Object.defineProperty(navigator, "languages", { value: ["ru"] }),
    );
    await game.open();
    await game.untilCached();
    site.isOnline = false;
    await game.open("lang=fr");
    await expect(page.locator("html")).toHaveAttribute("lang", "ru");
    await expect(game.alert).toContainText("Le français");
  });

  test("the language in use works offline", async ({ game, site }) => {
    await game.open("lang=hi");
    await game.untilCached();
    expect(new Set(catalogueRequests(site.requests))).toEqual(new Set(["words-hi"]));
    site.isOnline = false;
    await game.open("lang=hi");
    await game.press("मेन्यू");
    await expect(game.dialog).toContainText("तुम्हारे खेल");
  });

  test("so does a language from a later visit", async ({ game, page, site }) => {
    await game.open();
    await game.untilCached();
    await game.open("lang=hi");
    const isKept = async (name: string) => Boolean(await caches.match(name));
    const words = `words-hi-${builtRelease()}.json`;
    await expect.poll(() => page.evaluate(isKept, words)).toBe(true);
    site.isOnline = false;
    await game.open("lang=hi");
    await game.press("मेन्यू");
    await expect(game.dialog).toContainText("तुम्हारे खेल");
  });
});

test("a pseudo-language, 40% longer, finds no stray text and no clipping at 320 px", async ({
  game,
  page,
  site,
}) => {
  const padding = (length: number): string =>
    " ····".repeat(length).slice(0, Math.ceil(0.4 * length));
  const pseudo = (_: string, value: unknown): unknown =>
    typeof value === "string" ? `⟦${value}${padding(value.length)}⟧` : value;
  site.encode = (body, name) =>
    name.includes("words-") ? Buffer.from(JSON.stringify(JSON.parse(`${body}`), pseudo)) : body;
  game.matches = (label) => new RegExp(`^⟦${label}[ ·]*⟧`);
  await page.setViewportSize({ width: 320, height: 568 });
  await inEveryState(game, async (state) => {
    const faults = await page.evaluate(() => {
      const isClipped = (part: Element): boolean =>
        part.scrollWidth > part.clientWidth + 1 ||
        part.getBoundingClientRect().right > innerWidth + 1;
      const boxes = [...document.querySelectorAll("html, dialog, button:not(.cell), p")];
      // Names of squares, marks and the game, numbers and dates are the same in every language.
      const stray = (text: string): string[] =>
        text.replace(/⟦.*⟧|Tricky Tic-Tac-Toe|\w+ \d+, \d{4}/g, "").match(/[a-z]{2,}/gi) ?? [];
      const parts = [...document.querySelectorAll("body *:not(script, option)")];
      const texts = parts.flatMap((part) => [
        ...(part.closest("h1[translate]")
          ? []
          : [...part.childNodes].filter((it) => it instanceof Text).map((it) => it.data)),
        part.getAttribute("aria-label") ?? "",
      ]);
      return [
        ...boxes.filter(isClipped).map((it) => it.outerHTML.slice(0, 150)),
        ...texts.flatMap(stray),
      ];
    });
    expect(faults, state).toEqual([]);
  });
});
