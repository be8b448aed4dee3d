/* Unpacks the site's zstd files: as a worker for the page, and as a library for sw.js. */
import { ZSTDDecoder } from "zstddec";

const decoder = new ZSTDDecoder();

/* Some hosts send a .zst file as an encoding, which the browser has then undone. */
self.unpack = async (buffer) => {
  if (buffer.byteLength < 4 || new DataView(buffer).getUint32(0) !== 0x28b52ffd) return buffer;
  await decoder.init();
  return decoder.decode(new Uint8Array(buffer)).buffer;
};

if (!self.registration) {
  onmessage = ({ data, ports: [asker] }) =>
    self.unpack(data).then(
      (buffer) => asker.postMessage({ buffer }, [buffer]),
      (error) => asker.postMessage({ error: String(error) }),
    );
  decoder.init();
}
