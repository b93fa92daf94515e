// Writes src/cards/suit-font.css: the five suits as a font, made from the shapes that the large cards draw.
import { writeFile } from 'node:fs/promises';
import { SUITS } from '@papayoo/engine';
import svg2ttf from 'svg2ttf';
import svgpath from 'svgpath';
import { SHAPES, SIGNS } from '@papayoo/picture/shapes';

const FAMILY = 'Papayoo Suits';

// In an em of 1000, a suit is 850 high, stands a little below the baseline, and has some room on either side.
const glyphs = SUITS.map((suit) => {
  const outline = svgpath(SHAPES[suit]).unarc().matrix([8.5, 0, 0, -8.5, 50, 780]).round(0).toString();
  return `<glyph unicode="${SIGNS[suit]}" horiz-adv-x="920" d="${outline}"/>`;
});
const face = `<font-face font-family="${FAMILY}" units-per-em="1000" ascent="800" descent="-200"/>`;
const svg = `<svg xmlns="http://www.w3.org/2000/svg"><font id="suits" horiz-adv-x="920">${face}${glyphs.join('')}</font></svg>`;
const font = Buffer.from(svg2ttf(svg, { ts: 0, description: FAMILY, url: ' ' }).buffer);
const range = SUITS.map((suit) => `U+${SIGNS[suit].charCodeAt(0).toString(16)}`).join(', ');

await writeFile(
  new URL('src/cards/suit-font.css', import.meta.url),
  `/* Made by \`npm run suit-font\`. */
@font-face {
  font-family: '${FAMILY}';
  font-weight: 1 1000;
  src: url('data:font/ttf;base64,${font.toString('base64')}');
  unicode-range: ${range};
}
`,
);
