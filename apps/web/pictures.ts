// Draws the bitmaps that home screens and chat apps need, from the app's own icon, suits and typeface.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { Suit } from '@papayoo/engine';
import { chromium } from 'playwright-core';
import { SHAPES } from '@papayoo/picture/shapes';

const icon = readFileSync('apps/web/public/icon.svg', 'utf8');
const font = readFileSync(
  'node_modules/@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2',
  'base64',
);

const HAND: readonly [rank: number, suit: Suit, ink: string, paper: string][] = [
  [3, 'SPADES', '#1d2433', '#fffdf7'],
  [9, 'CLUBS', '#17703e', '#fffdf7'],
  [5, 'DIAMONDS', '#1a5fb4', '#fffdf7'],
  [20, 'PAYOO', '#f7c548', '#4a2373'],
  [7, 'HEARTS', '#c41e34', '#f7c548'],
];

const cards = HAND.map(
  ([rank, suit, ink, paper], index) => `
    <g transform="translate(600 70) rotate(${(index - 2) * 12} 0 520) scale(1.9) translate(-50 0)" fill="${ink}">
      <rect width="100" height="140" rx="10" fill="${paper}" stroke="#0004" />
      <text x="24" y="37" font-size="32">${rank}</text>
      <path transform="translate(11 45) scale(.26)" d="${SHAPES[suit]}" />
      <path transform="translate(42 81) scale(.48)" d="${SHAPES[suit]}" />
    </g>`,
).join('');

/** Some chat apps show only the middle square, so all that matters is there. */
const banner = (extra: string) => `
  <svg viewBox="0 0 1200 630" font-family="Fraunces" font-weight="750" text-anchor="middle">
    <rect width="1200" height="630" fill="#17594a" />${cards}${extra}
    <text x="600" y="545" font-size="128" fill="#fdf6e6">Papayoo</text>
  </svg>`;

const PLAY_BUTTON = '<circle cx="600" cy="320" r="80" fill="#0e3b32" /><path d="M575 278v84l70-42z" fill="#fdf6e6" />';
/** The margin keeps the cards inside the circle to which a launcher may cut the icon. */
const tile = `<div style="padding: 18vw; background: #0e3b32">${icon}</div>`;

const PICTURES = [
  ['icon-192', 192, 192, tile],
  ['icon-512', 512, 512, tile],
  ['table', 1200, 630, banner('')],
  ['replay', 1200, 630, banner(PLAY_BUTTON)],
] as const;

const browser = await chromium.launch({ executablePath: execFileSync('which', ['chromium']).toString().trim() });
const page = await browser.newPage();
for (const [name, width, height, body] of PICTURES) {
  await page.setViewportSize({ width, height });
  await page.setContent(`<style>
    @font-face { font-family: Fraunces; font-weight: 100 900; src: url(data:font/woff2;base64,${font}) }
    body { margin: 0 } svg { display: block }</style>${body}`);
  await page.screenshot({ path: `apps/web/public/pictures/${name}.png` });
}
await browser.close();
