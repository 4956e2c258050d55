// Says what went wrong outside the app, and offers to reload.

// biome-ignore lint/correctness/noUnusedVariables: the other scripts use it.
const notice = (() => {
  /**
   * @param {string} tag
   * @param {object} properties
   */
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

  /**
   * An element's properties, for a message in the wanted language that needs no download.
   * @param {string} key
   */
  const saying = (key) => {
    const lang = language.wanted();
    const [section, name] = key.split(".");
    const textContent = language.bootWords[lang][section][name];
    return { textContent, lang, dir: language.direction(lang) };
  };

  /** @param {string} key A `boot` message's. */
  const create = (key) => {
    const message = element("p", saying(key));
    message.setAttribute("role", "alert");
    const reload = element("button", saying("boot.reload"));
    reload.onclick = () => location.reload();
    const box = element("div", { className: "failure boot-notice" });
    box.append(message, reload);
    return box;
  };

  /** @type {HTMLElement | undefined} */
  let shown;
  const dismiss = () => shown?.remove();

  /** @param {string} key A message that is no longer true. Any other stays. */
  const withdraw = (key) => shown?.dataset.key === key && dismiss();

  /**
   * Shows a message above the game, which goes on.
   * @param {string} key
   */
  const show = (key) => {
    dismiss();
    const close = element("button", { className: "round", textContent: "✕", onclick: dismiss });
    close.setAttribute("aria-label", String(catalogue.message("button.dismiss")));
    shown = create(key);
    shown.dataset.key = key;
    shown.append(close);
    // While a sheet is open, the page behind it can be neither read nor used.
    (document.querySelector("dialog[open]") ?? document.body).prepend(shown);
    shown.scrollIntoView({ block: "nearest" });
  };

  /** Vectors are the newest part of WebAssembly that the programs use. */
  const isBrowserTooOld = () => {
    // (module (type (func (result v128))))
    const vectors = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123);
    return typeof WebAssembly === "object" && !WebAssembly.validate(vectors);
  };

  /**
   * Says why a file has just failed to load, as far as that is known.
   * @param {string} [key] What to say, unless the page is out of date.
   */
  const explain = async (key) => {
    const hasStalled = deadline.hasStalled();
    if (!hasStalled && (await releaseFiles.isOutdated())) show("boot.outdated");
    else if (key) show(key);
    else if (hasStalled) show("boot.stalled");
    else if (isBrowserTooOld()) show("boot.old");
  };

  return { create, dismiss, explain, isBrowserTooOld, withdraw };
})();
