// The messages of one language, and its numbers, dates and plurals.

// biome-ignore lint/correctness/noUnusedVariables: the other scripts and the app use it.
const catalogue = (() => {
  const FALLBACK = "en";
  const RIGHT_TO_LEFT = /^(Arab|Hebr|Thaa|Nkoo|Adlm)$/;
  const page = document.documentElement;
  const tags = String(
    document.querySelector("meta[name=languages]")?.getAttribute("content"),
  ).split(",");

  /**
   * Digits are Latin in every language, to match the names of the squares.
   * @param {string} tag
   */
  const intl = (tag) => ({
    plurals: new Intl.PluralRules(tag),
    number: new Intl.NumberFormat(`${tag}-u-nu-latn`),
    percent: new Intl.NumberFormat(`${tag}-u-nu-latn`, { style: "percent" }),
    signed: new Intl.NumberFormat(`${tag}-u-nu-latn`, { signDisplay: "exceptZero" }),
  });
  /** @type {ReturnType<typeof intl>} */
  let formats;
  /** @type {Map<string, string>} */
  let messages = new Map();
  let parts = ["words"];

  /**
   * @param {object | string} branch
   * @param {string} path
   * @returns {[string, string][]}
   */
  const flatten = (branch, path = "") =>
    typeof branch === "string"
      ? [[path.slice(1), branch]]
      : Object.entries(branch).flatMap(([name, twig]) => flatten(twig, `${path}.${name}`));

  /**
   * @param {string} part
   * @param {string} tag
   */
  const download = async (part, tag) =>
    flatten(await (await releaseFiles.fetch(`${part}-${tag}.json`)).json());

  /** @param {string} tag */
  const direction = (tag) =>
    RIGHT_TO_LEFT.test(new Intl.Locale(tag).maximize().script ?? "") ? "rtl" : "ltr";

  /** @param {string} tag */
  const speak = async (tag) => {
    const downloads = Promise.all(parts.map((part) => download(part, tag)));
    // These are slow to make, so that is done while the words are on their way.
    const made = intl(tag);
    messages = new Map((await downloads).flat());
    formats = made;
    page.lang = tag;
    page.dir = direction(tag);
  };

  /** @param {string} wanted Such as `pt-BR`, which `pt` serves. */
  const closest = (wanted) => {
    const [whole, language] = [wanted.toLowerCase(), wanted.toLowerCase().split(/[-_]/)[0]];
    return (
      tags.find((tag) => tag.toLowerCase() === whole) ??
      tags.find((tag) => tag.split("-")[0] === language)
    );
  };

  /** Only a release names itself, so a development build is never cached. */
  const keepOffline = () => {
    if (!releaseFiles.release) return;
    // Where this is refused, the game still plays online.
    navigator.serviceWorker?.register(`./sw.js?lang=${page.lang}`).catch(() => {});
  };

  return {
    /** Speaks the link's language, or the chosen one, or the browser's. */
    load() {
      const linked = /[#?&;]lang=([\w-]+)/i.exec(location.href)?.[1];
      const wanted = [linked, outline.preference("language"), ...navigator.languages];
      const tag = wanted.map((it) => it && closest(it)).find(Boolean) ?? FALLBACK;
      // The outline is drawn before the words come, and must not move when they do.
      page.dir = direction(tag);
      return speak(tag).catch(() => speak(FALLBACK));
    },

    /** Adds the words that only the extras use. */
    async loadRest() {
      const rest = await download("more-words", page.lang).catch(() =>
        download("more-words", FALLBACK),
      );
      messages = new Map([...messages, ...rest]);
      parts = ["words", "more-words"];
    },

    /**
     * If its words do not come, the language stays as it is.
     * @param {string} tag
     */
    choose: (tag) => speak(tag).then(keepOffline, () => {}),
    keepOffline,
    tag: () => page.lang,
    languages: () =>
      tags.map((tag) => {
        const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
        return `${tag} ${name[0].toLocaleUpperCase(tag)}${name.slice(1)}`;
      }),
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
        ? new Date(value).toLocaleDateString(`${page.lang}-u-nu-latn`, { dateStyle: "medium" })
        : formats[style].format(value),
    isRightToLeft: () => page.dir === "rtl",
  };
})();
