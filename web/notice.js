// Says what went wrong outside the app, and offers to reload.

// biome-ignore lint/correctness/noUnusedVariables: the other scripts use it.
const notice = (() => {
  /**
   * @param {string} tag
   * @param {object} properties
   */
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

  /** @param {string} key A `boot` message's. */
  const create = (key) => {
    const message = element("p", catalogue.bootText(key));
    message.setAttribute("role", "alert");
    const reload = element("button", catalogue.bootText("boot.reload"));
    reload.onclick = () => location.reload();
    const box = element("div", { className: "failure boot-notice" });
    box.append(message, reload);
    return box;
  };

  return { create };
})();
