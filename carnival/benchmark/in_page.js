// The half of the benchmark that runs in the page. Times are in milliseconds.
window.bench = {
  async started() {
    const state = () => document.documentElement?.dataset.state ?? "loading";
    const watch = { subtree: true, attributeFilter: ["data-state"] };
    while (state() === "loading") {
      await new Promise((changed) => new MutationObserver(changed).observe(document, watch));
    }
    if (state() !== "ready") throw new Error(document.body.innerText);
    await bench.painted();
  },

  ready: () => performance.getEntriesByName("carnival-ready")[0].startTime,

  // The loader hides everything until home or the picture is in place.
  firstPaint: () =>
    new Promise((found) => {
      new PerformanceObserver((list) => {
        for (const entry of list.getEntriesByName("first-contentful-paint")) found(entry.startTime);
      }).observe({ type: "paint", buffered: true });
    }),

  // A message posted from an animation frame arrives once that frame is laid out and painted.
  painted: () =>
    new Promise((done) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => done(performance.now());
        port2.postMessage(0);
      }),
    ),

  screen: () => document.querySelector("main").dataset.screen,

  // One of the controls that take the game onward, or null at the result.
  async forward(chance) {
    while (bench.screen() !== "result") {
      const all = document.querySelectorAll("[data-forward]");
      if (all.length) return all[Math.floor(chance * all.length)];
      await bench.painted();
    }
    return null;
  },

  // Where to touch next. `bench.tap` then gives the time from lifting the finger to the paint.
  async aim(chance) {
    const control = await bench.forward(chance);
    if (!control) return null;
    control.scrollIntoView({ block: "nearest" });
    // Sooner than this, a tap in the same place would be taken for a bounce.
    await new Promise((waited) => setTimeout(waited, 300));
    await bench.painted();
    bench.tap = new Promise((done) => {
      const timed = async ({ timeStamp }) => done((await bench.painted()) - timeStamp);
      addEventListener("click", timed, { once: true, capture: true });
    });
    const { x, y, width, height } = control.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  },

  press: (control) => control.dispatchEvent(new MouseEvent("click", { bubbles: true })),

  async timePress(act) {
    const start = performance.now();
    bench.press(document.querySelector(`[data-act="${act}"]`));
    return (await bench.painted()) - start;
  },

  async play(link, seed) {
    location.hash = link;
    while (bench.screen() !== "play") await bench.painted();
    for (let control; (control = await bench.forward(seed / 2147483647)); ) {
      bench.press(control);
      seed = (seed * 48271) % 2147483647;
    }
    await bench.painted();
  },

  // Proxies in both directions. Pyodide has no public count of either.
  traceProxies: () => carnival.python._module.enable_pyproxy_allocation_tracing(),
  proxies() {
    const inner = carnival.python._module;
    return inner.pyproxy_alloc_map.size + inner._hiwire_num_refs();
  },
  pythonMemory: () => carnival.python._module.HEAPU8.length,
};
undefined;
