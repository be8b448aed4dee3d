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

  middle({ x, y, width, height }) {
    return [x + width / 2, y + height / 2];
  },

  // The middle and the width of each.
  boxes: (selector) =>
    [...document.querySelectorAll(selector)]
      .map((element) => element.getBoundingClientRect())
      .map((box) => [...bench.middle(box), box.width]),

  // Where to touch next.
  async aim(chance) {
    // Sooner than this, a tap in the same place would be taken for a bounce.
    await new Promise((waited) => setTimeout(waited, 350));
    await bench.painted();
    const control = await bench.forward(chance);
    control?.scrollIntoView({ block: "nearest" });
    await bench.painted();
    return control && bench.middle(control.getBoundingClientRect());
  },

  // Each interaction's longest event, from the touch to the frame that answers it.
  watchEvents() {
    const longest = (bench.interactions = new Map());
    new PerformanceObserver((list) => {
      for (const { interactionId: id, duration } of list.getEntries()) {
        if (id) longest.set(id, Math.max(duration, longest.get(id) ?? 0));
      }
    }).observe({ type: "event", durationThreshold: 16 });
  },

  watchFrames() {
    bench.frames = [];
    const note = (time) => (bench.frames.push(time), requestAnimationFrame(note));
    requestAnimationFrame(note);
  },

  // How long after each move the guide's letters were painted, where it had to think.
  async followGuide() {
    const find = (selector) => document.querySelector(selector);
    const moves = () => find("main").dataset.moves;
    const waits = [];
    for (let followed; bench.screen() !== "result"; ) {
      const [before, letter] = [moves(), followed !== moves() && find("[data-act^=follow]")];
      if (letter) followed = before;
      const control = letter || find("[data-act^=confirm][data-forward]") || (await bench.forward(0));
      const start = performance.now();
      if (control) bench.press(control);
      const thinking = () => find(".guide[aria-busy]");
      const thought = thinking();
      while (thinking()) await bench.painted();
      const end = await bench.painted();
      if (thought && moves() !== before) waits.push(end - start);
    }
    return waits;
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
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", bubbles: true }));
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
