// node minify.mjs JOB: prints a JSON file's scripts or style sheets as one, for the oldest browsers
// that the site admits. Those that must also explain themselves to older ones are marked `old`.
import { readFileSync } from "node:fs";

const ADMITTED = { safari: [16, 4], chrome: [112, 0], firefox: [112, 0] };
const OLD = { safari: [9, 0], chrome: [49, 0], firefox: [52, 0] };

async function script({ name, text, old, module }) {
  const { buildSync } = await import("esbuild");
  const named = Object.entries(ADMITTED).map(([browser, version]) => browser + version.join("."));
  const options = { bundle: true, minify: true, write: false, legalComments: "none", format: module ? "esm" : "iife" };
  const stdin = { contents: text, sourcefile: name, resolveDir: "static/js" };
  return buildSync({ ...options, stdin, target: old ? "es5" : named, logLevel: "silent" }).outputFiles[0].text;
}

async function sheet({ name, text, old }) {
  const { transform } = await import("lightningcss");
  const targets = Object.fromEntries(
    Object.entries(old ? OLD : ADMITTED).map(([browser, [major, minor]]) => [browser, (major << 16) | (minor << 8)]),
  );
  return transform({ filename: name, code: Buffer.from(text), minify: true, targets }).code.toString();
}

try {
  for (const source of JSON.parse(readFileSync(process.argv[2]))) {
    process.stdout.write(await (source.name.endsWith(".css") ? sheet : script)(source));
  }
} catch ({ fileName, loc, message }) {
  console.error(loc ? `${fileName}, line ${loc.line}: ${message}` : message);
  process.exitCode = 1;
}
