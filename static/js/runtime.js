/* Starts Python from our bytecode. PyScript imports this module as its `interpreter`. */
import { address, download, pause } from "./download.js";

const { files, sizes, lock } = carnival.site;
const APP = "/app";
const MEMORY = /out of memory|allocat|MemoryError|\bOOM\b|maximum memory/i;

export const version = lock.info.version;

function fail(error) {
  const detail = String(error?.message ?? error).trim().split("\n").pop();
  if (document.documentElement.dataset.state !== "loading") {
    if (error?.pyodide_fatal_error) carnival.fail("fatal", detail);
  } else if (MEMORY.test(detail)) carnival.fail("memory", detail);
  else carnival.explain(detail);
}

const words = files[`words-${carnival.language}`];
const needed = [files.wasm, files.standard, files.ours, words].filter(Boolean);
const shares = {};
let arrived;
const allArrived = new Promise((done) => (arrived = done));

function progress(path, share) {
  shares[path] = share;
  const sum = (count) => needed.reduce((total, each) => total + sizes[each] * count(each), 0);
  const whole = sum((each) => shares[each] ?? 0) / sum(() => 1);
  // The last tenth stands for Python starting. Few steps, as each costs a frame.
  const [bar, value] = [document.getElementById("progress"), Math.ceil(9 * whole) / 10];
  if (bar.value !== value) bar.value = value;
  if (whole === 1) arrived();
}

const text = (path, told) => download(path, told, (bytes) => new TextDecoder().decode(bytes));
carnival.words = (language) => text(files[`words-${language}`]);

carnival.qr = () => import(address(files.qr));

/* The drawing lies in the element's shadow, where patching the page leaves it alone. */
class QrCode extends HTMLElement {
  static observedAttributes = ["text"];
  #shadow = this.attachShadow({ mode: "open" });
  async attributeChangedCallback() {
    const { drawn } = await carnival.qr();
    this.#shadow.innerHTML = `<style>svg { display: block }</style>${drawn(this.getAttribute("text"))}`;
  }
}
customElements.define("qr-code", QrCode);

/* Sets a global's property, and returns the function that puts it back. */
function replace(owner, name, value) {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
  return () => (original ? Object.defineProperty(owner, name, original) : delete owner[name]);
}

/* PyScript opens a package cache that we never use, and stops if storage is blocked. */
function emptyDatabase() {
  const answer = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const objectStore = () => ({ getAllKeys: () => answer([]) });
  return { open: () => answer({ transaction: () => ({ objectStore }), close() {} }) };
}

/* Everything downloads and compiles at once, while PyScript itself is still loading. */
const parts = Promise.all([
  download(files.wasm, progress, WebAssembly.compile, WebAssembly.compileStreaming),
  import(address(files.pyodide)),
  import(address(files.emscripten)),
  download(files.standard, progress),
  download(files.ours, progress),
  words ? text(words, progress) : "",
  import(address(files.patch)),
]);
parts.catch(fail);

/* The other screens, the bots and the puzzles come while Python starts, or after it. */
let rest = null;
let unpacking = null;
let waited = false;
const restArrived = allArrived.then(async () => {
  const shown = (_, share) => waited && (document.getElementById("progress").value = share);
  rest = await download(files.rest, shown);
  delete document.documentElement.dataset.stalled;
  if (waited) dispatchEvent(new Event("carnival-arrived"));
});
carnival.fetched = restArrived.catch(() => {});

// Unpacking would slow the tap that first needs them, so it is done beforehand.
Promise.all([carnival.fetched, carnival.settled]).then(async () => {
  await pause(400);
  while (rest && carnival.python && !unpackSome()) await pause(0);
});

/* Whether that was the last. */
function unpackSome() {
  unpacking ??= carnival.python.pyimport("carnival.web.browser.remainder").adding(rest, APP);
  return unpacking.next().done;
}

carnival.complete = () => {
  if (rest === null) {
    waited = true;
    document.documentElement.dataset.stalled = "";
    restArrived.catch((error) => carnival.fail("download", error.message));
    return false;
  }
  while (!unpackSome());
  return true;
};

async function start(options) {
  const [wasm, pyodide, emscripten, standard, ours, catalogue] = await parts;
  carnival.catalogue = catalogue;
  // No option takes a compiled module, and Pyodide only logs a failure to instantiate one.
  const restoreCompiler = replace(WebAssembly, "instantiateStreaming", async (_, imports) => {
    restoreCompiler();
    const instance = WebAssembly.instantiate(wasm, imports);
    instance.catch(fail);
    return { module: wasm, instance: await instance };
  });
  const stdLibURL = URL.createObjectURL(new Blob([standard]));
  const python = await pyodide.loadPyodide({
    ...options,
    indexURL: "data:,", // so that it fetches no WebAssembly of its own
    stdLibURL,
    lockFileContents: lock,
    createPyodideModule: emscripten.default,
  });
  URL.revokeObjectURL(stdLibURL);
  python.pyimport("sitecustomize").add_buffer(ours, APP);
  // PyScript's first step writes out and compiles the source of its package, which nothing imports.
  const restoreRun = replace(python, "runPython", () => restoreRun());
  return (carnival.python = python);
}

export function loadPyodide(options) {
  restoreDatabase();
  const starting = start(options);
  starting.catch(fail);
  return starting;
}

/* Only our own faults stop the start: a messenger's browser adds scripts of its own, which throw. */
function failIfOurs(error, file = "") {
  const ours = `${file} ${error?.stack}`.includes(address("assets/"));
  if (ours || error?.pyodide_fatal_error) fail(error);
}

addEventListener("error", (event) => failIfOurs(event.error ?? event.message, event.filename));
addEventListener("unhandledrejection", (event) => failIfOurs(event.reason));

// PyScript reports an exception in `main()` on the console only.
addEventListener("py:done", () => {
  if (document.documentElement.dataset.state !== "loading" || waited) return;
  fail(carnival.python.runPython(`import sys; repr(getattr(sys, "last_exc", None))`));
});

const restoreDatabase = replace(window, "indexedDB", emptyDatabase());
// PyScript would search every node that a tap adds for scripts and `py-click`, and has no option
// against it. The page's one script is there before PyScript is.
class Unwatched extends MutationObserver {
  observe(target, options) {
    if (!new Error().stack.includes(files.pyscript)) super.observe(target, options);
  }
}
const restoreObserver = replace(window, "MutationObserver", Unwatched);
import(address(files.pyscript)).catch(fail).finally(restoreObserver);
// PyScript asks for this only later.
import(address(files.plugin)).catch(fail);
