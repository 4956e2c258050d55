// What the page does before the app arrives: it takes the theme, and the first tap.

// biome-ignore lint/correctness/noUnusedVariables: the other scripts and the app use it.
const outline = (() => {
  const KEY = "tricky-tic-tac-toe";
  /** @param {string} key */
  const stored = (key) => {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  };
  /**
   * docs/saves.md has the forms. Version 2's is there until the app has converted it.
   * @param {string} name
   * @returns {string}
   */
  const preference = (name) => {
    try {
      return String(JSON.parse(stored(`${KEY}:preference/${name}`) ?? "").item.preference[name]);
    } catch {
      return stored(`${KEY}/preference/${name}`)?.split(" ")[4] ?? "";
    }
  };

  const darkness = matchMedia("(prefers-color-scheme: dark)");
  /** @type {NodeListOf<HTMLMetaElement>} The colours of the browser's own bar. */
  const bars = document.querySelectorAll("meta[name=theme-color]");
  const barColours = { light: bars[0].content, dark: bars[1].content };
  let theme = preference("theme");
  /** @param {string} chosen Any but `light` and `dark` is the system's. */
  const showTheme = (chosen) => {
    theme = chosen;
    const shown = theme === "dark" || (theme !== "light" && darkness.matches) ? "dark" : "light";
    const { dataset } = document.documentElement;
    if (dataset.theme === shown) return;
    dataset.theme = shown;
    for (const bar of bars) bar.content = shown === "dark" ? barColours.dark : barColours.light;
  };
  darkness.addEventListener("change", () => showTheme(theme));
  showTheme(theme);

  // `Route::is_in_query` takes a query with one of these keys for a game.
  const isLinked =
    !/^(#lang=[\w-]+)?$/.test(location.hash) ||
    /(vs|moves|size|game|tricky)[=%]/i.test(location.search);
  // Only then is it sure that the outline is the board to come. Otherwise it shows no squares.
  const hasPlayed = [`${KEY}:last-game`, `${KEY}/preference/last-game`, KEY].some(stored);
  const isPlayable = !isLinked && !hasPlayed;
  document.documentElement.classList.toggle("first-game", isPlayable);

  /** @type {HTMLElement | undefined} */
  let tapped;
  addEventListener("click", ({ target }) => {
    if (isPlayable && !tapped && target instanceof HTMLElement && target.dataset.outlineSquare) {
      tapped = target;
      tapped.dataset.mark = "x";
    }
  });
  return {
    preference,
    showTheme,
    tapped: () => tapped?.dataset.outlineSquare,
    hasBeenUsed: () => navigator.userActivation?.hasBeenActive ?? true,
  };
})();
