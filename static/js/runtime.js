/* Starts Python from our bytecode. PyScript imports this module as its `interpreter`. */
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
  // The last tenth stands for Python starting.
  document.getElementById("progress").value = 0.9 * whole;
  if (whole === 1) arrived();
}

const text = (response) => response.text();
carnival.words = (language) => download(files[`words-${language}`], undefined, text);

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

/* Emscripten compiles the same few tiny modules hundreds of times, to wrap its own functions. */
function compiledOnce(Module) {
  const made = {};
  const construct = (_, [bytes]) =>
    bytes.length < 100 ? (made[bytes.join()] ??= new Module(bytes)) : new Module(bytes);
  return new Proxy(Module, { construct });
}

/* Everything downloads and compiles at once, while PyScript itself is still loading. */
const parts = Promise.all([
  import(address(files.pyodide)),
  import(address(files.emscripten)),
  download(files.wasm, progress, (response) => WebAssembly.compileStreaming(response)),
  download(files.standard, progress),
  download(files.ours, progress),
  words ? download(words, progress, text) : "",
  import(address(files.patch)),
]);
parts.catch(fail);

/* The other screens, the bots and the puzzles come while Python starts, or after it. */
let rest = null;
let waited = false;
const restArrived = allArrived.then(async () => {
  const shown = (_, share) => waited && (document.getElementById("progress").value = share);
  rest = await download(files.rest, shown);
  delete document.documentElement.dataset.stalled;
  if (waited) dispatchEvent(new Event("carnival-arrived"));
  // Unpacking would slow the tap that first needs them, so it is done beforehand.
  await carnival.settled;
  setTimeout(() => carnival.python && carnival.complete(), 400);
});

carnival.complete = () => {
  if (rest === null) {
    waited = true;
    document.documentElement.dataset.stalled = "";
    restArrived.catch((error) => carnival.fail("download", error.message));
    return false;
  }
  if (rest.byteLength) {
    const packed = rest;
    rest = new ArrayBuffer(0);
    carnival.python.pyimport("carnival.web.browser.remainder").add(packed, APP);
  }
  return true;
};
carnival.fetched = restArrived.catch(() => {});

export async function loadPyodide(options) {
  restoreDatabase();
  const [pyodide, emscripten, wasm, standard, ours, catalogue] = await parts;
  carnival.catalogue = catalogue;
  // Pyodide takes neither file ready-made, and only logs a failure to instantiate.
  const stdLibURL = address(files.standard);
  const restore = [
    replace(window, "fetch", async (url) => new Response(`${url}` === stdLibURL ? standard : "")),
    replace(WebAssembly, "instantiateStreaming", async (_, imports) => {
      const instance = WebAssembly.instantiate(wasm, imports);
      instance.catch(fail);
      return { module: wasm, instance: await instance };
    }),
    replace(WebAssembly, "Module", compiledOnce(WebAssembly.Module)),
  ];
  const starting = pyodide.loadPyodide({
    ...options,
    stdLibURL,
    lockFileContents: lock,
    createPyodideModule(settings) {
      // Both files have been asked for by now.
      restore.shift()();
      return emscripten.default(settings);
    },
  });
  const python = (carnival.python = await starting);
  for (const undo of restore) undo();
  python.pyimport("_bundles").add_buffer(ours, APP);
  // PyScript's first step writes out the source of its package, which we ship as bytecode.
  const restoreRun = replace(python, "runPython", () => restoreRun());
  return python;
}

const restoreDatabase = replace(window, "indexedDB", emptyDatabase());
addEventListener("error", (event) => fail(event.error ?? event.message));
addEventListener("unhandledrejection", (event) => fail(event.reason));

// PyScript reports an exception in `main()` on the console only.
addEventListener("py:done", () => {
  if (document.documentElement.dataset.state !== "loading" || waited) return;
  fail(carnival.python.runPython(`import sys; repr(getattr(sys, "last_exc", None))`));
});

import(address(files.pyscript)).catch(fail);
// PyScript asks for this only later.
import(address(files.plugin)).catch(fail);
