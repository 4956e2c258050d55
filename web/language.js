// Which of our languages the player wants. web/catalogue.js speaks it.

// biome-ignore lint/correctness/noUnusedVariables: the other scripts and the app use it.
const language = (() => {
  const FALLBACK = "en";
  const LINKED_KEY = "tricky-tic-tac-toe:linked-language";
  /** @type {Record<string, Record<string, Record<string, string>>>} By tag, section and name. */
  const bootWords = JSON.parse(String(document.getElementById("boot-words")?.textContent));
  const tags = Object.keys(bootWords);

  /** @param {string} tag Such as `zh-TW`, which is written as `zh-Hant`. */
  const writtenAs = (tag) => {
    try {
      const locale = new Intl.Locale(tag.replace("_", "-")).maximize();
      return `${locale.language}-${locale.script}`;
    } catch {
      return tag;
    }
  };

  /** @param {string} wanted Such as `pt-BR`, which `pt` serves. */
  const closest = (wanted) =>
    tags.includes(wanted) ? wanted : tags.find((tag) => writtenAs(tag) === writtenAs(wanted));

  // Browsers put `zh` after `zh-TW` unasked, so it does not mean that any script will do.
  const ofBrowser = navigator.languages
    .filter((tag, index, all) => !all.slice(0, index).some((it) => it.startsWith(`${tag}-`)))
    .find(closest);

  /** @param {string} url */
  const linkedIn = (url) => /[#?&;]lang=([\w-]+)/i.exec(url)?.[1];

  let chosen = outline.preference("language");
  let linked = "";

  /**
   * The app rewrites the address, so a link's language is held here for a reload.
   * @param {string} tag
   */
  const holdLinked = (tag) => {
    linked = tag;
    try {
      sessionStorage.setItem(LINKED_KEY, tag);
    } catch {
      // Where storage is blocked, it holds until the reload.
    }
  };

  /** A reload or Back goes on with a visit. Opening an address starts another. */
  const stillHeld = () => {
    try {
      const [arrival] = performance.getEntriesByType("navigation");
      return arrival.toJSON().type === "navigate" ? null : sessionStorage.getItem(LINKED_KEY);
    } catch {
      return null;
    }
  };

  holdLinked(linkedIn(location.href) ?? stillHeld() ?? "");
  addEventListener("hashchange", ({ newURL }) => {
    const tag = linkedIn(new URL(newURL).hash);
    if (!tag) return;
    holdLinked(tag);
    catalogue.update();
  });

  /** The languages to try, the best first. */
  const wishes = () => {
    const wished = [linked, chosen, ofBrowser, FALLBACK];
    return [...new Set(wished.flatMap((tag) => (tag && closest(tag)) || []))];
  };

  return {
    bootWords,
    wishes,
    wanted: () => wishes()[0],

    /** @param {string} tag */
    direction: (tag) => (/^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)\b/.test(tag) ? "rtl" : "ltr"),

    /** Each language's tag, a space, and its name for itself. */
    list: () =>
      tags.map((tag) => {
        const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
        return `${tag} ${name[0].toLocaleUpperCase(tag)}${name.slice(1)}`;
      }),

    /** @param {string} tag The player's choice in the menu, which overrules a link's. */
    choose(tag) {
      holdLinked("");
      chosen = tag;
      return catalogue.update();
    },

    /** @param {string} tag The saved choice, which a backup or another tab may change. */
    follow(tag) {
      if (tag === chosen) return;
      chosen = tag;
      catalogue.update();
    },
  };
})();
