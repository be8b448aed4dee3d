// What the tests ask of a page, in any browser. Evaluates to an object of functions.
(() => {
  const CONTROLS = "[data-act], button, a[href], input, select, textarea, summary";
  const main = () => document.querySelector("main");
  const name = (element) =>
    `<${element.localName} ${element.dataset.act ?? element.getAttribute("class") ?? ""}> ` +
    `"${element.textContent.trim().slice(0, 24)}"`;

  function shown(element) {
    const box = element.getBoundingClientRect();
    if (box.width < 2 || box.height < 2 || element.closest("[inert], .unseen")) return false;
    if (element.closest("details:not([open])") && !element.closest("summary")) return false;
    return getComputedStyle(element).visibility !== "hidden";
  }

  // A point at which a finger would really land on the element.
  function pointOn(element) {
    const box = element.getBoundingClientRect();
    for (const down of [0.5, 0.25, 0.75, 0.1, 0.9]) {
      for (const across of [0.5, 0.25, 0.75, 0.1, 0.9]) {
        const [x, y] = [box.left + box.width * across, box.top + box.height * down].map(Math.round);
        if (element.contains(document.elementFromPoint(x, y))) return [x, y];
      }
    }
    return null;
  }

  function reach(element) {
    if (!pointOn(element)) element.scrollIntoView({ block: "center", behavior: "instant" });
    return pointOn(element);
  }

  function scroller(element) {
    for (let up = element.parentElement; up && up !== document.body; up = up.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(up);
      const overflows = up.scrollHeight > up.clientHeight + 1 || up.scrollWidth > up.clientWidth + 1;
      if (overflows && /auto|scroll/.test(overflowX + overflowY)) return up;
    }
    return null;
  }

  function overlap(a, b) {
    const [p, q] = [a, b].map((element) => element.getBoundingClientRect());
    const across = Math.min(p.right, q.right) - Math.max(p.left, q.left);
    const down = Math.min(p.bottom, q.bottom) - Math.max(p.top, q.top);
    return across > 2 && down > 2 && !a.contains(b) && !b.contains(a);
  }

  function scrolling(mayScroll) {
    const faults = [];
    for (const element of [document.documentElement, main()].filter(Boolean)) {
      if (element.scrollWidth > element.clientWidth + 1) faults.push("scrolls sideways");
      if (!mayScroll && element.scrollHeight > element.clientHeight + 1) faults.push("scrolls");
    }
    return faults;
  }

  return {
    // "result", or the place of a forward control picked by `chance` in [0, 1), or null for now.
    forward(chance) {
      if (main()?.dataset.screen === "result") return "result";
      const all = [...document.querySelectorAll("[data-forward]")];
      if (!all.length) return null;
      return reach(all[Math.floor(chance * all.length)]);
    },

    layoutFaults({ mayScroll, smallest, ignore }) {
      const top = [...document.querySelectorAll("dialog[open], [aria-modal=true]")].pop();
      const controls = [...(top ?? document).querySelectorAll(CONTROLS)]
        .filter((control) => shown(control) && !(ignore && control.matches(ignore)))
        .map((control) => (control.matches("input") && control.closest("label")) || control);
      const faults = scrolling(mayScroll);
      controls.forEach((control, index) => {
        const box = control.getBoundingClientRect();
        const inSentence = getComputedStyle(control).display === "inline" && !control.closest("svg");
        if (!inSentence && Math.min(box.width, box.height) < smallest - 0.5) {
          faults.push(`${name(control)} is ${box.width.toFixed(0)}x${box.height.toFixed(0)}`);
        }
        const sideways = box.left < -1 || box.right > innerWidth + 1;
        const below = !mayScroll && (box.top < -1 || box.bottom > innerHeight + 1);
        if ((sideways || below) && !scroller(control)) faults.push(`${name(control)} is cut off`);
        if (control.matches("button") && control.scrollWidth > control.clientWidth + 2) {
          faults.push(`${name(control)} is narrower than its content`);
        }
        for (const other of inSentence ? [] : controls.slice(index + 1)) {
          const drawn = control.ownerSVGElement && control.ownerSVGElement === other.ownerSVGElement;
          if (!drawn && overlap(control, other) && scroller(control) === scroller(other)) {
            faults.push(`${name(control)} overlaps ${name(other)}`);
          }
        }
      });
      return faults;
    },
  };
})()
