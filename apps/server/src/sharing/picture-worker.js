// Plain JavaScript, since a thread inherits no TypeScript loader. scripts/build-cli.ts copies it beside the server's bundle.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';

const read = (path) => readFileSync(createRequire(import.meta.url).resolve(path));

await initWasm(read('@resvg/resvg-wasm/index_bg.wasm'));
const fontBuffers = ['latin', 'latin-ext'].map((letters) =>
  read(`@fontsource-variable/fraunces/files/fraunces-${letters}-wght-normal.woff2`),
);

/** SVG in, PNG out. Nothing collects what WebAssembly holds, so it is freed by hand. */
export default function render(svg) {
  const drawing = new Resvg(svg, { font: { fontBuffers } });
  const image = drawing.render();
  const png = image.asPng();
  image.free();
  drawing.free();
  return png;
}
