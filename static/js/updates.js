/* Stores the site for offline play, and watches for new versions. See loader.js for its use. */
const { carnival } = window;
const root = document.documentElement;
const HOUR = 60 * 60 * 1000;

function announce(change) {
  Object.assign(carnival, change);
  dispatchEvent(new Event("carnival-change"));
}

function offer(worker) {
  announce({
    updateReady: true,
    update() {
      const reload = () => location.reload();
      if (worker.state !== "installed") return reload();
      worker.addEventListener("statechange", () => worker.state !== "activating" && reload());
      worker.postMessage("switch");
    },
  });
  // A version that cannot start can offer nothing, and holds no game to interrupt.
  if (root.dataset.state === "failed") carnival.update();
}

function follow(registration, worker) {
  const look = () => {
    const replaces = registration.active && registration.active !== worker;
    if (worker.state === "installed" && replaces) offer(worker);
    if (worker.state === "activated") worker.postMessage("refill");
  };
  worker.addEventListener("statechange", look);
  look();
}

async function register() {
  // Registering anew also retries a first download that failed.
  const registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
  registration.onupdatefound = () => follow(registration, registration.installing);
  for (const worker of [registration.active, registration.waiting, registration.installing]) {
    if (worker) follow(registration, worker);
  }
  if (!registration.installing) await registration.update();
}

function check() {
  // Offline, or storage is blocked: the game plays on, and the next check may do better.
  if (!document.hidden) register().catch(() => {});
}

function start() {
  navigator.serviceWorker.onmessage = ({ data }) => {
    if (data !== "stored" || carnival.offline) return;
    root.dataset.offline = "ready";
    announce({ offline: true });
  };
  register().catch(() => {});
  // An installed app may stay open for weeks.
  setInterval(check, HOUR);
  addEventListener("online", check);
  document.addEventListener("visibilitychange", check);
}

// Waits for the game, so that storing never competes with starting.
await carnival.settled;
if (root.dataset.state === "ready") await carnival.fetched;
try {
  start();
} catch {
  // No service workers here: a plain http address, or a browser that blocks storage.
}
