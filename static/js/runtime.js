/* Starts Python from our bytecode. PyScript imports this module as its `interpreter`. */
const { carnival } = window;
const { files, sizes, lock } = carnival.site;
const APP = "/app";
const MEMORY = /out of memory|allocat|MemoryError|\bOOM\b|maximum memory/i;
const address = (path) => new URL(path, document.baseURI).href;

export const version = lock.info.version;

function fail(error) {
  if (document.documentElement.dataset.state !== "loading") return;
  const detail = String(error?.message ?? error).trim().split("\n").pop();
  if (MEMORY.test(detail)) carnival.fail("memory", detail);
  else carnival.explain(detail);
}

const large = [files.wasm, files.standard, files.ours];
const total = large.reduce((sum, path) => sum + sizes[path], 0);
let received = 0;
const stored = performance.getEntriesByType("navigation")[0]?.workerStart > 0;

function progress(bytes) {
  received += bytes;
  // The last tenth stands for Python starting.
  document.getElementById("progress").value = (0.9 * received) / total;
}

/* The file as a stream that moves the progress bar, and fails unless it arrives whole. */
async function stream(path, cache) {
  const response = await fetch(path, { cache });
  // What the service worker holds is checked and labelled, and is read fastest untouched.
  if (stored && cache === "default") {
    progress(sizes[path]);
    return response;
  }
  let length = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      length += chunk.length;
      progress(chunk.length);
      output.enqueue(chunk);
    },
    flush() {
      if (length !== sizes[path]) throw new Error(`${path} is not the file that was built.`);
    },
  });
  // Labelled here, because many hosts send WebAssembly under another media type.
  const headers = { "Content-Type": "application/wasm" };
  return new Response(response.body.pipeThrough(counter), { headers });
}

/* The second try passes by the browser's cache, which may hold a host's error page. */
function download(path, read = (response) => response.arrayBuffer()) {
  return stream(path, "default")
    .then(read)
    .catch(() => stream(path, "reload").then(read));
}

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

/* Writes out a zip archive whose members are stored uncompressed. */
function unpack(FS, archive) {
  const view = new DataView(archive);
  const names = new TextDecoder();
  for (let at = 0; view.getUint32(at, true) === 0x04034b50; ) {
    const size = view.getUint32(at + 18, true);
    const name = new Uint8Array(archive, at + 30, view.getUint16(at + 26, true));
    const path = `${APP}/${names.decode(name)}`;
    at += 30 + name.length + view.getUint16(at + 28, true);
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, new Uint8Array(archive, at, size), { canOwn: true });
    at += size;
  }
}

/* Everything downloads and compiles at once, while PyScript itself is still loading. */
const parts = Promise.all([
  import(address(files.pyodide)),
  import(address(files.emscripten)),
  download(files.wasm, (response) => WebAssembly.compileStreaming(response)),
  download(files.standard),
  download(files.ours),
  import(address(files.idiomorph)),
]);
parts.catch(fail);

export async function loadPyodide(options) {
  restoreDatabase();
  const [pyodide, emscripten, wasm, standard, ours] = await parts;
  // Pyodide takes neither file ready-made, and only logs a failure to instantiate.
  const stdLibURL = address(files.standard);
  const restore = [
    replace(window, "fetch", async (url) => new Response(`${url}` === stdLibURL ? standard : "")),
    replace(WebAssembly, "instantiateStreaming", async (_, imports) => {
      const instance = WebAssembly.instantiate(wasm, imports);
      instance.catch(fail);
      return { module: wasm, instance: await instance };
    }),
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
  restore.shift()();
  unpack(python.FS, ours);
  python.pyimport("sys").path.insert(0, APP);
  // PyScript's first step writes out the source of its package, which we ship as bytecode.
  const restoreRun = replace(python, "runPython", () => restoreRun());
  return python;
}

const restoreDatabase = replace(window, "indexedDB", emptyDatabase());
addEventListener("error", (event) => fail(event.error ?? event.message));
addEventListener("unhandledrejection", (event) => fail(event.reason));

// PyScript reports an exception in `main()` on the console only.
addEventListener("py:done", () => {
  if (document.documentElement.dataset.state !== "loading") return;
  fail(carnival.python.runPython(`import sys; repr(getattr(sys, "last_exc", None))`));
});

import(address(files.pyscript)).catch(fail);
// PyScript asks for this only later.
import(address(files.plugin)).catch(fail);
