/* The service worker. The build puts VERSION, FILES and Workbox above this text.
 *
 * A version is stored whole or not at all, and waits until the page asks for it.
 */
const TYPES = new Map(FILES.map(({ url, type }) => [new URL(url, location).href, type]));
const PAGE = new URL("index.html", location).href;

const distrustHosts = {
  // The browser's own cache may hold a host's error page under a file's name, so it is used only
  // where the checksum holds. That spares a first visit fetching everything twice.
  async requestWillFetch({ request }) {
    const held = new Request(request, { cache: "only-if-cached", mode: "same-origin" });
    const sound = request.integrity && (await fetch(held).then(({ ok }) => ok, () => false));
    return new Request(request, { cache: sound ? "force-cache" : "no-cache" });
  },
  // Integrity has proved the bytes. A fresh response drops a wrong media type and any redirect.
  async fetchDidSucceed({ request, response, event }) {
    if (!response.ok || event.request?.mode === "navigate") return response;
    let body = await response.blob();
    if (request.url === PAGE && !(await body.text()).includes(VERSION)) {
      throw new Error("The host sent the page of another version.");
    }
    const headers = new Headers(response.headers);
    headers.set("Content-Type", TYPES.get(request.url.split("?")[0]));
    for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
    // Stored unpacked, so that no later start pays for it.
    const packed = new DataView(await body.slice(0, 2).arrayBuffer()).getUint16(0) === 0x1f8b;
    if (packed && self.DecompressionStream) {
      body = await new Response(body.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
    }
    if (!packed || self.DecompressionStream) headers.set("Carnival-Unpacked", "yes");
    return new Response(body, { headers });
  },
};

const store = new workbox.precaching.PrecacheController({ plugins: [distrustHosts] });
store.precache(FILES);
workbox.core.clientsClaim();
workbox.routing.registerRoute(
  new workbox.precaching.PrecacheRoute(store, { ignoreURLParametersMatching: [/.*/] }),
);

// A browser short of space may drop stored files, so each visit fetches whatever is missing.
async function refill(event) {
  const installing = { type: "install", waitUntil: (work) => event.waitUntil(work) };
  await store.install(installing);
  event.source.postMessage("stored");
}

addEventListener("message", (event) => {
  if (event.data === "switch") event.waitUntil(skipWaiting());
  if (event.data === "refill") event.waitUntil(refill(event).catch(() => {}));
});
