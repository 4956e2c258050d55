// Gives up on downloads that have stalled, and never on ones that are merely slow.

// biome-ignore lint/correctness/noUnusedVariables: the other scripts use it.
const deadline = (() => {
  const PATIENCE_MS = 10_000;
  /** Downloads share it, as on a slow line one may have to wait for another. */
  let lastProgress = 0;
  const hasStalled = () => performance.now() - lastProgress >= PATIENCE_MS;

  /**
   * Waits for one step of a download, unless all of them stand still for too long.
   * @template T
   * @param {Promise<T>} step
   * @param {AbortController} [request] It is aborted then, so that it holds up no second try.
   * @returns {Promise<T>}
   */
  const watch = (step, request) =>
    new Promise((resolve, reject) => {
      lastProgress = performance.now();
      const check = setInterval(() => {
        if (!hasStalled()) return;
        clearInterval(check);
        reject(new Error("The download has stalled."));
        request?.abort();
      }, 1000);
      step.then(resolve, reject).finally(() => clearInterval(check));
    });

  return {
    watch,
    hasStalled,

    /**
     * Like `fetch`, but it fails on an error status too, and so does its body on a stall.
     * @param {string} address
     * @param {RequestCache} [cache]
     */
    async fetch(address, cache) {
      const request = new AbortController();
      const response = await watch(fetch(address, { cache, signal: request.signal }), request);
      if (!response.ok || !response.body) throw new Error(`${address}: ${response.status}`);
      const reader = response.body.getReader();
      /** @param {ReadableStreamDefaultController} body */
      const pull = async (body) => {
        const chunk = await watch(reader.read(), request);
        if (chunk.done) body.close();
        else body.enqueue(chunk.value);
      };
      // It is read as it comes, or its progress would go unseen.
      const stream = new ReadableStream({ pull }, { highWaterMark: Infinity });
      return new Response(stream, { headers: response.headers });
    },
  };
})();
