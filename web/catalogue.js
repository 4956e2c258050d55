// The messages of one language, and its numbers, dates and plurals.

const catalogue = (() => {
  const page = document.documentElement;
  /** @type {Record<string, Intl.NumberFormatOptions>} */
  const STYLES = {
    number: {},
    percent: { style: "percent" },
    signed: { signDisplay: "exceptZero" },
    finePercent: { style: "percent", minimumFractionDigits: 2 },
    fineSigned: { signDisplay: "exceptZero", minimumFractionDigits: 2, maximumFractionDigits: 2 },
  };
  /** @type {[unit: Intl.RelativeTimeFormatUnit, ms: number][]} */
  const UNITS = [
    ["day", 86_400_000],
    ["hour", 3_600_000],
    ["minute", 60_000],
  ];
  /** @type {Record<string, Intl.NumberFormat>} They are slow to make, so each is made once. */
  let formats = {};
  /** @type {Intl.PluralRules} */
  let plurals;
  /** @type {Map<string, string>} */
  let messages = new Map();

  /**
   * Gives each nested message a dotted key, such as `button.undo`.
   * @param {object | string} branch
   * @param {string[]} path
   * @returns {[string, string][]}
   */
  const flatten = (branch, path = []) =>
    typeof branch === "string"
      ? [[path.join("."), branch]]
      : Object.entries(branch).flatMap(([name, twig]) => flatten(twig, [...path, name]));

  /** @param {string} tag */
  const speak = async (tag) => {
    const download = releaseFiles.fetch(`words-${tag}.json`).then((response) => response.json());
    // This is slow to make, so it has a task of its own while the words are on their way.
    const rules = new Promise((next) => setTimeout(next)).then(() => new Intl.PluralRules(tag));
    const words = await download;
    const pluralRules = await rules;
    // Another language may have been asked for meanwhile.
    if (messages.size > 0 && tag !== language.wanted()) return;
    messages = new Map(flatten(words));
    plurals = pluralRules;
    formats = {};
    page.lang = tag;
    page.dir = language.direction(tag);
    dispatchEvent(new Event("newwords"));
    // The first format is slow too. Made now, it does not hold up the first hints.
    setTimeout(() => catalogue.format(0, "percent"));
  };

  const isAsWanted = () => page.lang === language.wanted();

  return {
    /** Speaks the first of the wishes whose words come. */
    load() {
      const [first, ...others] = language.wishes();
      // The outline is drawn before the words come, and must not move when they do.
      page.dir = language.direction(first);
      return others.reduce((tried, tag) => tried.catch(() => speak(tag)), speak(first));
    },

    /** Changes to the wanted language. If its words do not come, the language stays as it is. */
    async update() {
      try {
        if (!isAsWanted()) await speak(language.wanted());
        notice.dismiss();
      } catch {
        notice.explain("boot.words");
      }
      offlineCopy.keep();
    },

    isAsWanted,
    tag: () => page.lang,
    isRightToLeft: () => page.dir === "rtl",
    /** @param {string} key */
    message: (key) => messages.get(key),
    /** @param {number} count */
    plural: (count) => plurals.select(count),

    /**
     * @param {number} value
     * @param {keyof typeof STYLES | "date" | "day" | "ago"} style
     */
    format(value, style) {
      // Digits are Latin in every language, to match the names of the squares.
      const locale = `${page.lang}-u-nu-latn`;
      if (style === "date" || style === "day") {
        const timeZone = style === "day" ? "UTC" : undefined;
        return new Date(value).toLocaleDateString(locale, { dateStyle: "medium", timeZone });
      }
      if (style === "ago") {
        const [unit, ms] = UNITS.find(([, ms]) => value >= ms) ?? ["second", Infinity];
        const count = -Math.floor(value / ms);
        return new Intl.RelativeTimeFormat(locale, { numeric: count ? "always" : "auto" }).format(
          count,
          unit,
        );
      }
      formats[style] ??= new Intl.NumberFormat(locale, STYLES[style]);
      return formats[style].format(value);
    },
  };
})();
