// What the tests ask of a page, in any browser. Evaluates to an object of functions.
// It scrolls only what a finger could: scrollIntoView also moves boxes whose overflow is hidden.
(() => {
  const CONTROLS = "[data-act], button, a[href], input, select, textarea, summary";
  const AXES = [
    { from: "left", to: "right", overflow: "overflowX", scroll: "scrollLeft", pan: "pan-x" },
    { from: "top", to: "bottom", overflow: "overflowY", scroll: "scrollTop", pan: "pan-y" },
  ];
  const STOPS = [0.5, 1, 0]; // something that sticks to a scroller may cover its middle
  const STYLES = `display position overflowX overflowY contain touchAction clipPath visibility
    textOverflow fontSize rotate`.split(/\s+/);
  const main = () => document.querySelector("main");
  const boxOf = (element) => element.getBoundingClientRect();
  const name = (element) =>
    `<${element.localName} ${element.dataset.act ?? element.getAttribute("class") ?? ""}> ` +
    `"${element.textContent.trim().slice(0, 24)}"`;

  // The element and those whose boxes hold it, which end at one that is fixed to the window.
  let lineages = new Map(); // for one check
  function lineage(element) {
    if (!element || element === document.body) return [];
    if (!lineages.has(element)) {
      const live = getComputedStyle(element);
      const style = Object.fromEntries(STYLES.map((key) => [key, live[key]]));
      const own = style.display === "contents" ? [] : [[element, style]];
      const above = style.position === "fixed" ? [] : lineage(element.parentElement);
      lineages.set(element, [...own, ...above]);
    }
    return lineages.get(element);
  }

  const clips = (style, axis) =>
    style[axis.overflow] !== "visible" || /paint|strict|content/.test(style.contain);
  const scrolls = (style, axis) => /auto|scroll/.test(style[axis.overflow]);
  const upsideDown = (element) => lineage(element).some(([, style]) => style.rotate === "180deg");
  const pans = (style, axis) =>
    /auto|manipulation/.test(style.touchAction) || style.touchAction.includes(axis.pan);

  function shown(element) {
    const box = boxOf(element);
    if (box.width < 2 || box.height < 2 || element.closest("[inert], .unseen")) return false;
    if (element.closest("details:not([open])") && !element.closest("summary")) return false;
    return getComputedStyle(element).visibility !== "hidden";
  }

  // A point at which a finger would really land on the element.
  function pointOn(element, shares = [0.5, 0.25, 0.75, 0.1, 0.9]) {
    const box = boxOf(element);
    for (const down of shares) {
      for (const across of shares) {
        const [x, y] = [box.left + box.width * across, box.top + box.height * down].map(Math.round);
        if (element.contains(document.elementFromPoint(x, y))) return [x, y];
      }
    }
    return null;
  }

  // Whether a finger put down somewhere in the scroller would move it.
  function swipeable(scroller, axis) {
    const box = boxOf(scroller);
    const middles = [0.5, 0.2, 0.8].flatMap((x) => [0.5, 0.2, 0.8].map((y) => [x, y]));
    return middles.some(([x, y]) => {
      const hit = document.elementFromPoint(box.left + box.width * x, box.top + box.height * y);
      const chain = lineage(scroller.contains(hit) ? hit : scroller);
      const within = chain.slice(0, chain.findIndex(([up]) => up === scroller) + 1);
      return within.every(([, style]) => pans(style, axis));
    });
  }

  // Bring the element this share of the way along each scroller round it. Returns a way back.
  function swipeTo(element, share) {
    const moved = [];
    for (const [up, style] of lineage(element).slice(1)) {
      for (const axis of AXES.filter((each) => scrolls(style, each))) {
        const [inner, outer] = [boxOf(element), boxOf(up)];
        const along = (box) => box[axis.from] * (1 - share) + box[axis.to] * share;
        const off = (along(inner) - along(outer)) * (upsideDown(up) ? -1 : 1);
        if (!swipeable(up, axis)) continue;
        moved.push([up, axis.scroll, up[axis.scroll]]);
        up.scrollTo({ [axis.from]: up[axis.scroll] + off, behavior: "instant" });
      }
    }
    return () => moved.forEach(([up, scroll, was]) => (up[scroll] = was));
  }

  // Whether any of it is out of sight. One that is longer than its scroller need only fill it.
  function clipped(element) {
    const box = boxOf(element);
    const view = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    return AXES.some((axis) => {
      const { from, to } = axis;
      for (const [up, style] of lineage(element).slice(1).filter(([, s]) => clips(s, axis))) {
        const edge = boxOf(up);
        const room = edge[to] - edge[from];
        if (scrolls(style, axis) && room >= 44 && box[to] - box[from] > room) return false;
        if (box[from] < edge[from] - 1.5 || box[to] > edge[to] + 1.5) return true;
      }
      return box[from] < view[from] - 1.5 || box[to] > view[to] + 1.5;
    });
  }

  function unreachable(control) {
    const fault = () => (clipped(control) ? "is cut off" : pointOn(control) ? "" : "is covered");
    let found = fault();
    for (const share of STOPS) {
      if (!found) break;
      const scrollBack = swipeTo(control, share);
      found = fault();
      scrollBack();
    }
    return found;
  }

  // Words that a box hides, or that spill out of their button. A player's name may end in "…".
  function cutText(root) {
    const faults = [];
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    for (let text; (text = walker.nextNode()); ) {
      const parent = text.parentElement;
      if (!text.data.trim() || parent.closest("svg, [inert], .unseen, textarea, select")) continue;
      range.selectNodeContents(text);
      const box = range.getBoundingClientRect();
      if (box.width < 1 || (parent.closest("details:not([open])") && !shown(parent))) continue;
      const chain = lineage(parent);
      const unseen = ([, s]) => s.clipPath !== "none" || s.visibility === "hidden";
      const shortens = parent.closest("bdi") && chain.some(([, s]) => s.textOverflow === "ellipsis");
      if (shortens || chain.some(unseen)) continue;
      const cut = AXES.some((axis) => {
        // A line's box is taller than its letters.
        const slack = axis.from === "top" ? 0.3 * parseFloat(chain[0][1].fontSize) : 1;
        for (const [up, style] of chain) {
          if (scrolls(style, axis)) {
            const side = upsideDown(up) ? axis.to : axis.from;
            return (box[side] - boxOf(up)[side]) * (upsideDown(up) ? -1 : 1) + up[axis.scroll] < -slack;
          }
          if (!clips(style, axis) && !up.matches("button")) continue;
          const edge = boxOf(up);
          if (box[axis.from] < edge[axis.from] - slack || box[axis.to] > edge[axis.to] + slack) return true;
        }
        return false;
      });
      if (cut) faults.push(`"${text.data.trim().slice(0, 32)}" is cut off in ${name(parent)}`);
    }
    return faults;
  }

  function scroller(element) {
    const overflows = (up) => up.scrollHeight > up.clientHeight + 1 || up.scrollWidth > up.clientWidth + 1;
    const around = lineage(element).slice(1);
    return around.find(([up, style]) => AXES.some((a) => scrolls(style, a)) && overflows(up))?.[0];
  }

  function overlap(p, q) {
    const across = Math.min(p.right, q.right) - Math.max(p.left, q.left);
    return across > 2 && Math.min(p.bottom, q.bottom) - Math.max(p.top, q.top) > 2;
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
      const all = [...document.querySelectorAll("[data-forward], [data-waiting]")];
      if (!all.length) return null;
      const chosen = all[Math.floor(chance * all.length)];
      lineages = new Map();
      for (const share of STOPS) if (!pointOn(chosen)) swipeTo(chosen, share);
      return pointOn(chosen);
    },

    // `squares` is the smallest that a square of a board may be.
    layoutFaults({ mayScroll, smallest, squares, ignore }) {
      lineages = new Map();
      const top = [...document.querySelectorAll("dialog[open], [aria-modal=true]")].pop();
      const controls = [...(top ?? document).querySelectorAll(CONTROLS)]
        .filter((control) => shown(control) && !(ignore && control.matches(ignore)))
        .map((control) => (control.matches("input") && control.closest("label")) || control);
      const boxes = controls.map(boxOf);
      const faults = [...scrolling(mayScroll), ...cutText(top ?? main() ?? document.body)];
      controls.forEach((control, index) => {
        const box = boxes[index];
        if (getComputedStyle(control).display === "inline" && !control.closest("svg")) return;
        const least = (control.matches("[data-grid] > [data-spot]:empty, .gc-pin, .clue-stop") && squares) || smallest;
        if (Math.min(box.width, box.height) < least - 0.5) {
          faults.push(`${name(control)} is ${box.width.toFixed(0)}x${box.height.toFixed(0)}`);
        }
        const fault = unreachable(control);
        if (fault) faults.push(`${name(control)} ${fault}`);
        controls.forEach((other, place) => {
          if (place <= index || !overlap(box, boxes[place])) return;
          const drawn = control.ownerSVGElement && control.ownerSVGElement === other.ownerSVGElement;
          const nested = control.contains(other) || other.contains(control);
          // A turn's own tools, and the guide's pins, lie on its board.
          const onBoard = control.matches("[data-spot]") && other.matches("[data-board] [data-act]:not([data-spot])");
          if (!drawn && !nested && !onBoard && scroller(control) === scroller(other)) {
            faults.push(`${name(control)} overlaps ${name(other)}`);
          }
        });
      });
      return faults;
    },
  };
})()
