// The messages of one language, and its numbers, dates and plurals.

const catalogue = (() => {
  const FALLBACK = "en";
  const LINKED_KEY = "tricky-tic-tac-toe:linked-language";
  const RIGHT_TO_LEFT = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)\b/;
  const page = document.documentElement;
  /** @type {Record<string, object>} Of each language, the messages that the page itself holds. */
  const bootWords = JSON.parse(String(document.getElementById("boot-words")?.textContent));
  const tags = Object.keys(bootWords);

  /** @type {Record<string, Intl.NumberFormatOptions>} */
  const STYLES = {
    number: {},
    percent: { style: "percent" },
    signed: { signDisplay: "exceptZero" },
  };
  /**
   * They are slow to make, so each is made once.
   * @type {Record<string, Intl.NumberFormat>}
   */
  let formats = {};
  /** @type {Intl.PluralRules} */
  let plurals;
  /** @type {Map<string, string>} */
  let messages = new Map();

  /**
   * @param {object | string} branch
   * @param {string} path
   * @returns {[string, string][]}
   */
  const flatten = (branch, path = "") =>
    typeof branch === "string"
      ? [[path.slice(1), branch]]
      : Object.entries(branch).flatMap(([name, twig]) => flatten(twig, `${path}.${name}`));

  /** @param {string} tag */
  const download = async (tag) =>
    new Map(flatten(await (await releaseFiles.fetch(`words-${tag}.json`)).json()));

  /** @param {string} tag */
  const direction = (tag) => (RIGHT_TO_LEFT.test(tag) ? "rtl" : "ltr");

  /** @param {string} tag */
  const speak = async (tag) => {
    // This is slow to make, so it has a task of its own while the words are on their way.
    const rules = new Promise((next) => setTimeout(next)).then(() => new Intl.PluralRules(tag));
    // Trunk's minifier unbinds `Promise.all` in a script that names it twice.
    const spoken = await Promise.all([rules, download(tag)]);
    // Another language may have been asked for meanwhile.
    if (messages.size > 0 && tag !== wanted()) return;
    [plurals, messages] = spoken;
    formats = {};
    page.lang = tag;
    page.dir = direction(tag);
    dispatchEvent(new Event("newwords"));
    // The first format is slow too. Made now, it does not hold up the first hints.
    setTimeout(() => catalogue.format(0, "percent"));
  };

  /** @param {string} tag */
  const languageOf = (tag) => tag.toLowerCase().split(/[-_]/)[0];

  /** @param {string} tag Such as `zh-TW`, which is written in `Hant`. */
  const scriptOf = (tag) => {
    try {
      return new Intl.Locale(tag.replace("_", "-")).maximize().script;
    } catch {
      return undefined;
    }
  };

  /** @param {string} wanted Such as `pt-BR`, which `pt` serves. */
  const closest = (wanted) =>
    tags.find((tag) => tag.toLowerCase() === wanted.toLowerCase()) ??
    tags
      .filter((tag) => languageOf(tag) === languageOf(wanted))
      .find((tag) => tag === languageOf(tag) || scriptOf(tag) === scriptOf(wanted));

  /** Browsers put `zh` after `zh-TW` unasked, so it does not mean that any script will do. */
  const browserLanguages = () =>
    navigator.languages.filter(
      (tag, index, all) => !all.slice(0, index).some((earlier) => earlier.startsWith(`${tag}-`)),
    );

  /** @param {string} url */
  const linkedIn = (url) => /[#?&;]lang=([\w-]+)/i.exec(url)?.[1];

  /**
   * The app rewrites the address, so a link's language is held here for a reload.
   * @param {string | undefined} tag
   */
  const holdLinked = (tag) => {
    linked = tag;
    try {
      sessionStorage.setItem(LINKED_KEY, tag ?? "");
    } catch {
      // Where storage is blocked, it holds until then.
    }
  };

  /** A reload or Back goes on with a visit. Opening an address starts another. */
  const heldLanguage = () => {
    const [arrival] = performance.getEntriesByType("navigation");
    try {
      const isNewVisit = arrival instanceof PerformanceNavigationTiming && arrival.type === "navigate";
      return isNewVisit ? undefined : (sessionStorage.getItem(LINKED_KEY) ?? undefined);
    } catch {
      return undefined;
    }
  };

  /** @type {string | undefined} */
  let linked;
  holdLinked(linkedIn(location.href) ?? heldLanguage());
  let preferred = outline.preference("language");

  /** The link's language, the chosen one, the browser's and English: those that we have. */
  const wishes = () => {
    const browsers = browserLanguages().map(closest).find(Boolean);
    const wished = [linked, preferred, browsers, FALLBACK];
    return [...new Set(wished.flatMap((tag) => (tag && closest(tag)) || []))];
  };
  const wanted = () => wishes()[0];
  const isAsWanted = () => page.lang === wanted();

  /** Changes to the wanted language. If its words do not come, the language stays as it is. */
  const update = async () => {
    try {
      if (!isAsWanted()) await speak(wanted());
      notice.dismiss();
      offlineCopy.keep();
    } catch (error) {
      notice.explain(error, "boot.words");
    }
  };

  addEventListener("hashchange", ({ newURL }) => {
    const tag = linkedIn(new URL(newURL).hash);
    if (!tag) return;
    holdLinked(tag);
    update();
  });

  return {
    /** Speaks the first of the wishes whose words come. */
    load() {
      const [first, ...others] = wishes();
      // The outline is drawn before the words come, and must not move when they do.
      page.dir = direction(first);
      return others.reduce((tried, tag) => tried.catch(() => speak(tag)), speak(first));
    },

    /**
     * An element's properties, for a message that needs no download.
     * @param {string} key
     */
    bootText(key) {
      const lang = wanted();
      const textContent = new Map(flatten(bootWords[lang])).get(key);
      return { textContent, lang, dir: direction(lang) };
    },

    /** @param {string} tag The player's choice in the menu, which overrules a link's. */
    choose(tag) {
      holdLinked(undefined);
      preferred = tag;
      return update();
    },

    /** @param {string} tag The saved choice, which a backup or another tab may change. */
    follow(tag) {
      if (tag === preferred) return;
      preferred = tag;
      update();
    },

    isAsWanted,
    tag: () => page.lang,
    languages: () =>
      tags.map((tag) => {
        const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
        return `${tag} ${name[0].toLocaleUpperCase(tag)}${name.slice(1)}`;
      }),
    /** @param {string} key */
    message: (key) => messages.get(key),
    /** @param {number} count */
    plural: (count) => plurals.select(count),
    /**
     * @param {number} value
     * @param {"number" | "percent" | "signed" | "date" | "day"} style
     */
    format(value, style) {
      // Digits are Latin in every language, to match the names of the squares.
      const locale = `${page.lang}-u-nu-latn`;
      if (style === "date" || style === "day") {
        const timeZone = style === "day" ? "UTC" : undefined;
        return new Date(value).toLocaleDateString(locale, { dateStyle: "medium", timeZone });
      }
      formats[style] ??= new Intl.NumberFormat(locale, STYLES[style]);
      return formats[style].format(value);
    },
    isRightToLeft: () => page.dir === "rtl",
  };
})();
