// node raster.mjs SVG PNG WIDTH [FONT...]: draws an SVG file as a PNG file.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const [svg, png, width, ...fonts] = process.argv.slice(2);
try {
  const wasm = createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm");
  await initWasm(readFileSync(wasm));
  const drawing = new Resvg(readFileSync(svg, "utf8"), {
    fitTo: { mode: "width", value: Number(width) },
    font: { fontBuffers: fonts.map((font) => readFileSync(font)) },
  });
  writeFileSync(png, drawing.render().asPng());
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
