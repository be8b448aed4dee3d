/* Keeps a piece under each finger that drags one, and shows where it would land.
 *
 * Python lists a piece's landings once for each board (carnival/web/carrying.py). The nearest is
 * found here, so that no frame waits for it.
 */
(() => {
  const SLOP = 8; // pixels that a tapping finger may wander
  const LONG = 600; // milliseconds after which a finger is resting, not tapping
  const SMALL = 150; // pixels across, of a board that is only there to be looked at
  const [LEFT, TOP, WIDE, HIGH] = [-20, -122, 840, 1024];
  const fingers = new Map();
  let [boards, moves, frame, noClickUntil, touching] = [[], "", 0, 0, false];

  const turnsOf = (element) => Number(getComputedStyle(element).getPropertyValue("--turns"));
  const inside = (box, x, y, by = 0) =>
    x >= box.left - by && x <= box.right + by && y >= box.top - by && y <= box.bottom + by;

  function measure() {
    moves = document.getElementById("main").dataset.moves;
    boards = [...document.querySelectorAll("[data-table] [data-board]")].flatMap((element) => {
      const layer = element.querySelector("[data-aim]");
      const [box, whole] = [element, layer].map((each) => each.getBoundingClientRect());
      const [seat, turns] = [Number(element.dataset.board), turnsOf(element)];
      const scale = Math.max(whole.width, whole.height) / HIGH;
      return box.width < SMALL ? [] : [{ seat, turns, box, whole, scale, layer }];
    });
    for (const finger of fingers.values()) finger.aims.clear();
  }

  function pointOn({ whole, scale, turns }, x, y) {
    let [u, v] = [x - whole.left - whole.width / 2, y - whole.top - whole.height / 2];
    for (let n = 0; n < turns; n++) [u, v] = [v, -u];
    return [u / scale + LEFT + WIDE / 2, v / scale + TOP + HIGH / 2];
  }

  function aimAt(finger, board) {
    if (!finger.aims.has(board.seat)) {
      const turns = (finger.turns - board.turns + 4) % 4;
      const found = carnival.aim(finger.thing, board.seat, turns);
      const [looks, landings, reach, marks] = found ? JSON.parse(found) : [];
      finger.aims.set(board.seat, found ? { looks, landings, reach, marks } : null);
    }
    return finger.aims.get(board.seat);
  }

  function nearest({ landings, reach }, [x, y]) {
    let [best, least] = [null, Infinity];
    for (const [name, u, v, outline, look, lag] of landings) {
      const distance = Math.hypot(u - x, v - y);
      if (distance < reach && distance + lag < least) [best, least] = [{ name, outline, look }, distance + lag];
    }
    return best;
  }

  function dress(finger, look, turns, scale) {
    const { piece } = finger;
    if (look !== finger.look) piece.innerHTML = finger.look = look;
    if (`${turns} ${scale}` === finger.size) return;
    finger.size = `${turns} ${scale}`;
    piece.style.setProperty("--square", `${100 * scale}px`);
    piece.style.setProperty("--turns", turns);
  }

  function lift(finger) {
    if (![...fingers.values()].some((other) => other.piece)) measure();
    const own = boards.find((board) => board.seat === finger.seat);
    const aim = own && aimAt(finger, own);
    const drawn = finger.source.querySelector("svg");
    if (!boards.length || (own ? !aim : !drawn)) return (finger.thing = "");
    finger.piece = Object.assign(document.createElement("div"), { className: "carried" });
    finger.piece.dataset.carried = "";
    finger.piece.ariaHidden = "true";
    finger.held = aim ? aim.looks[0] : drawn.outerHTML;
    finger.lifted = finger.source.animate({ opacity: [0.3, 0.3] }, { fill: "forwards" });
    document.body.append(finger.piece);
    // A patch may take away the element that the finger came down on.
    document.body.setPointerCapture(finger.id);
  }

  function follow(finger) {
    const { x, y } = finger;
    const mine = boards.filter((board) => finger.seat < 0 || board.seat === finger.seat);
    const board = [0, 24].map((by) => mine.find(({ box }) => inside(box, x, y, by))).find(Boolean);
    const aim = board && aimAt(finger, board);
    const landing = aim && nearest(aim, pointOn(board, x, y));
    if (board?.layer !== finger.board?.layer || aim !== finger.aim) {
      finger.marks?.remove();
      finger.marks = aim && board.layer.appendChild(document.createElementNS(board.layer.namespaceURI, "g"));
      if (aim) finger.marks.innerHTML = `${aim.marks}<path class="landing-case"/><path class="landing-line"/>`;
      finger.landing = null;
    }
    if (aim && landing?.outline !== finger.landing?.outline) {
      for (const path of [...finger.marks.children].slice(-2)) path.setAttribute("d", landing?.outline ?? "");
    }
    Object.assign(finger, { board, aim, landing });
    if (aim) dress(finger, aim.looks[landing?.look ?? 0], board.turns, board.scale);
    else dress(finger, finger.held, finger.turns, (board ?? mine[0] ?? boards[0]).scale);
    finger.piece.style.transform = `translate(${x}px, ${y}px)`;
  }

  function draw() {
    frame = 0;
    if (document.getElementById("main").dataset.moves !== moves) measure();
    if (!boards.length) return cancelAll();
    for (const finger of fingers.values()) if (finger.piece) follow(finger);
  }

  function letGo(finger) {
    fingers.delete(finger.id);
    finger.piece?.remove();
    finger.marks?.remove();
    finger.lifted?.cancel();
  }

  const cancelAll = () => [...fingers.values()].forEach(letGo);
  // Else Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
  const noFling = (event) =>
    event.cancelable && [...fingers.values()].some((finger) => finger.moved) && event.preventDefault();

  addEventListener("pointerdown", (event) => {
    [noClickUntil, touching] = [0, false];
    if (event.button || !event.target.closest?.("[data-table]")) return;
    touching = event.pointerType === "touch";
    const source = event.target.closest("[data-carry], [data-spot]");
    const { pointerId: id, clientX: x, clientY: y, timeStamp: time, target } = event;
    if (event.isPrimary) cancelAll();
    const finger = { id, x, y, time, from: [x, y], source, target, aims: new Map() };
    finger.thing = source?.dataset.carry ?? source?.dataset.spot;
    finger.seat = Number(source?.closest("[data-seat]")?.dataset.seat ?? -1);
    fingers.set(id, finger);
    if (fingers.size > 1) for (const each of fingers.values()) each.crowded = true;
    target.addEventListener("touchmove", noFling, { passive: false });
  }, true);

  addEventListener("pointermove", (event) => {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    [finger.x, finger.y] = [event.clientX, event.clientY];
    finger.moved ||= Math.hypot(finger.x - finger.from[0], finger.y - finger.from[1]) > SLOP;
    if (finger.moved && finger.thing && !finger.piece) {
      finger.turns = turnsOf(finger.source);
      lift(finger);
      if (finger.piece) follow(finger);
    } else if (finger.piece) frame ||= requestAnimationFrame(draw);
  }, true);

  addEventListener("pointerup", (event) => {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    if (finger.piece) {
      [finger.x, finger.y] = [event.clientX, event.clientY];
      draw();
    }
    letGo(finger);
    const { piece, board, landing, crowded } = finger;
    // A browser makes no click of a tap while another finger is down, nor of one that slid a little.
    const slid = finger.moved && inside(finger.target.closest("[data-act]")?.getBoundingClientRect() ?? {}, finger.x, finger.y);
    const tapped = crowded ? event.timeStamp - finger.time < LONG && (!finger.moved || slid) : slid;
    if (crowded || finger.moved) noClickUntil = event.timeStamp + LONG;
    if (piece && board && !slid && landing?.name !== "") {
      carnival.drop(finger.thing, board.seat, landing?.name ?? "");
    } else if (tapped && finger.target.isConnected) {
      carnival.tap(finger.target.closest("[data-act]")?.dataset.act ?? "");
    }
  }, true);

  // Else a finger leaves the focus on a control, and patching that one lays the page out twice.
  addEventListener("mousedown", (event) => touching && event.preventDefault(), true);

  addEventListener("click", (event) => {
    if (event.detail && event.timeStamp < noClickUntil) event.stopImmediatePropagation();
  }, true);
  addEventListener("pointercancel", (event) => fingers.has(event.pointerId) && letGo(fingers.get(event.pointerId)), true);
  for (const kind of ["resize", "blur", "popstate"]) addEventListener(kind, cancelAll);
})();
