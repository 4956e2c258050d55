// The messages of one language, and its numbers, dates and plurals.

// biome-ignore lint/correctness/noUnusedVariables: the other scripts and the app use it.
const catalogue = (() => {
  /** @param {string} tag */
  const intl = (tag) => ({
    plurals: new Intl.PluralRules(tag),
    number: new Intl.NumberFormat(tag),
    percent: new Intl.NumberFormat(tag, { style: "percent" }),
    signed: new Intl.NumberFormat(tag, { signDisplay: "exceptZero" }),
  });
  const page = document.documentElement;
  /** @type {ReturnType<typeof intl>} */
  let formats;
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

  return {
    async load() {
      formats = intl("en");
      messages = new Map(flatten(await (await releaseFiles.fetch("words-en.json")).json()));
    },
    /** @param {string} key */
    message: (key) => messages.get(key),
    /** @param {number} count */
    plural: (count) => formats.plurals.select(count),
    /**
     * @param {number} value
     * @param {"number" | "percent" | "signed" | "date"} style
     */
    format: (value, style) =>
      style === "date"
        ? new Date(value).toLocaleDateString(page.lang, { dateStyle: "medium" })
        : formats[style].format(value),
    isRightToLeft: () => page.dir === "rtl",
  };
})();
