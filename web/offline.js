// Has web/sw.js keep the release, and the page's language, for offline play.

// biome-ignore lint/correctness/noUnusedVariables: the other scripts use it.
const offlineCopy = (() => {
  /**
   * The folder's name with no slash is outside the folder, so only the host can allow it.
   * @param {string} script
   */
  const widestScope = async (script) => {
    const name = new URL(".", script).pathname.slice(0, -1);
    const response = name ? await fetch(script, { method: "HEAD" }) : undefined;
    return response?.headers.get("service-worker-allowed") === name ? name : "./";
  };

  const tellWorker = async () => {
    const { lang } = document.documentElement;
    const script = new URL("sw.js", location.href).href;
    const { controller } = navigator.serviceWorker;
    if (controller?.scriptURL.startsWith(script)) {
      // If the wanted words did not come, a release that is on its way may have them.
      for (const tag of new Set([lang, language.wanted()])) controller.postMessage(tag);
    } else {
      const scope = await widestScope(script);
      await navigator.serviceWorker.register(`${script}?lang=${lang}`, { scope });
    }
  };

  const keep = () => {
    // Only a release names itself, so a development build is never cached.
    // Where a worker is refused, the game still plays online.
    if (releaseFiles.release) tellWorker().catch(() => {});
  };

  // The worker that was told may have been another release's.
  navigator.serviceWorker?.addEventListener("controllerchange", keep);

  return { keep };
})();
