/* The service worker. The build puts VERSION, FILES and unpack.js above this text.
 *
 * A version is stored whole or not at all, and waits until the page asks for it.
 */
import { clientsClaim } from "workbox-core";
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

const TYPES = new Map(FILES.map(({ url, type }) => [new URL(url, location).href, type]));
const PAGE = new URL("index.html", location).href;
const FOLDER = new URL("./", location).href;
TYPES.set(FOLDER, TYPES.get(PAGE));

const held = (request) => fetch(new Request(request, { cache: "only-if-cached", mode: "same-origin" }));

const distrustHosts = {
  // The browser's own cache may hold a host's error page under a file's name, so it is used only
  // where the checksum or the version holds. That spares a first visit fetching everything twice.
  async requestWillFetch({ request }) {
    const visited = request.url === PAGE && (await held(FOLDER).then((page) => page.text(), () => ""));
    if (visited && visited.includes(VERSION)) return new Request(FOLDER, { cache: "force-cache" });
    const sound = request.integrity && (await held(request).then(({ ok }) => ok, () => false));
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
    if (request.url.endsWith(".zst")) body = await self.unpack(await body.arrayBuffer());
    headers.set("Carnival-Unpacked", "yes");
    return new Response(body, { headers });
  },
};

const store = new PrecacheController({ plugins: [distrustHosts] });
store.precache(FILES);
clientsClaim();
registerRoute(new PrecacheRoute(store, { ignoreURLParametersMatching: [/.*/] }));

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
