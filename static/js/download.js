/* Fetches the site's large files. The build puts this above runtime.js. */

const { carnival } = window;
const { files, sizes, unpacked, lock } = carnival.site;
const PAUSES = [0, 500, 2000]; // milliseconds before each further try that has gained nothing
const stored = performance.getEntriesByType("navigation")[0]?.workerStart > 0;

const address = (path) => new URL(path, document.baseURI).href;
const isGzip = (bytes) => bytes[0] === 0x1f && bytes[1] === 0x8b;

async function breather(tries) {
  if (!navigator.onLine) await new Promise((back) => addEventListener("online", back, { once: true }));
  await new Promise((done) => setTimeout(done, PAUSES[tries]));
}

/* The file's chunks. When the connection breaks, it asks for the rest. */
async function* chunks(path, cache) {
  let have = 0;
  let ranges = false;
  for (let tries = 0; ; tries++) {
    try {
      const headers = have && ranges ? { Range: `bytes=${have}-` } : {};
      const response = await fetch(path, { cache: have ? "no-store" : cache, headers });
      if (!response.ok) throw new Error(`${path}: the host answered ${response.status}.`);
      // A range counts the bytes as sent, which are not ours if the host has encoded them.
      ranges = !response.headers.has("Content-Encoding");
      let at = response.status === 206 ? have : 0;
      for (const reader = response.body.getReader(); ; ) {
        const { done, value } = await reader.read();
        if (done) return;
        const fresh = value.subarray(Math.max(0, have - at));
        at += value.length;
        if (!fresh.length) continue;
        [have, tries] = [at, 0];
        yield fresh;
      }
    } catch (error) {
      if (tries === PAUSES.length) throw error;
      await breather(tries);
    }
  }
}

async function gunzipped(body) {
  if (window.DecompressionStream) return body.pipeThrough(new DecompressionStream("gzip"));
  const { default: inflate } = await import(address(files.inflate)); // Firefox 112
  const bytes = new Uint8Array(await new Response(body).arrayBuffer());
  const size = new DataView(bytes.buffer).getUint32(bytes.length - 4, true);
  return inflate(bytes.subarray(10), new Uint8Array(size));
}

/* The unpacked file as a response, which fails unless it arrives whole. */
async function stream(path, cache, progress) {
  if (stored && cache === "default") {
    // What the service worker holds is checked, unpacked and labelled, and is read fastest untouched.
    const response = await fetch(path);
    if (response.headers.has("Carnival-Unpacked")) return progress(path, 1), response;
  }
  const source = chunks(path, cache);
  let { value } = await source.next();
  // Some hosts send a .gz file as an encoding, which the browser has then undone.
  const packed = path in unpacked && isGzip(value);
  const size = packed ? sizes[path] : (unpacked[path] ?? sizes[path]);
  let length = 0;
  const body = new ReadableStream({
    async start(output) {
      for (; value; { value } = await source.next()) {
        progress(path, (length += value.length) / size);
        output.enqueue(value);
      }
      if (length !== size) throw new Error(`${path} is not the file that was built.`);
      output.close();
    },
  });
  const headers = { "Content-Type": "application/wasm" };
  return new Response(packed ? await gunzipped(body) : body, { headers });
}

/* The second try passes by the browser's cache, which may hold a host's error page. */
function download(path, progress = () => {}, read = (response) => response.arrayBuffer()) {
  return stream(path, "default", progress)
    .then(read)
    .catch(() => stream(path, "reload", progress).then(read));
}
