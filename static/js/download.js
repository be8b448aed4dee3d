/* Fetches the site's large files. */

const { files, sizes, unpacked } = carnival.site;
const PAUSES = [0, 500, 2000]; // milliseconds before each further try that has gained nothing
const stored = performance.getEntriesByType("navigation")[0]?.workerStart > 0;

export const address = (path) => new URL(path, document.baseURI).href;
export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

async function breather(tries) {
  if (!navigator.onLine) await new Promise((back) => addEventListener("online", back, { once: true }));
  await pause(PAUSES[tries]);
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

let unpacker = null;
let unpacking = 0;

/* The worker lives only while files are on their way, as its memory never shrinks. */
function startUnpacker() {
  const worker = new Worker(files.unpack);
  const broken = new Promise((done) => (worker.onerror = () => done({ error: `${files.unpack} failed.` })));
  return { worker, broken };
}

async function unpack(arriving) {
  const { worker, broken } = (unpacker ??= startUnpacker());
  unpacking++;
  try {
    const packed = await arriving;
    const { port1, port2 } = new MessageChannel();
    const answer = new Promise((done) => (port1.onmessage = ({ data }) => done(data)));
    worker.postMessage(packed, [packed, port2]);
    const { buffer, error } = await Promise.race([answer, broken]);
    if (error) throw new Error(error);
    return buffer;
  } finally {
    if (!--unpacking) worker.terminate(), (unpacker = null);
  }
}

async function whole(path, cache, progress) {
  // A host that sends the file as an encoding has the browser unpack it.
  const bytes = new Uint8Array(unpacked[path] ?? sizes[path]);
  let length = 0;
  for await (const chunk of chunks(path, cache)) {
    bytes.set(chunk, length);
    progress(path, Math.min(1, (length += chunk.length) / sizes[path]));
  }
  if (length !== sizes[path] && length !== bytes.length) throw new Error(`${path} is not the file that was built.`);
  return bytes.buffer.slice(0, length);
}

/* The unpacked file's bytes, or what `read` makes of them. What the service worker holds is checked,
 * unpacked and labelled, and is read fastest as it is, by `readStored`. */
export async function download(path, progress = () => {}, read = (bytes) => bytes, readStored = null) {
  const response = stored && (await fetch(path).catch(() => null));
  if (response && response.headers.has("Carnival-Unpacked")) {
    progress(path, 1);
    return readStored ? readStored(response) : read(await response.arrayBuffer());
  }
  // The second try passes by the browser's cache, which may hold a host's error page.
  const arriving = whole(path, "default", progress).catch(() => whole(path, "reload", progress));
  return read(await (path in unpacked ? unpack(arriving) : arriving));
}
