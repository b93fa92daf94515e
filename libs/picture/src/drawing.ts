import { type Card, rankOf, type Suit, suitOf } from '@papayoo/engine';
import { SHAPES } from './shapes';

export const COLOURS = { felt: '#17594a', dark: '#0e3b32', light: '#fdf6e6', muted: '#c5e0d4', gold: '#f7c548' };
const INKS: Record<Suit, string> = {
  SPADES: '#1d2433',
  HEARTS: '#c41e34',
  DIAMONDS: '#1a5fb4',
  CLUBS: '#17703e',
  PAYOO: '#ffd66b',
};

interface Lettering {
  readonly size: number;
  readonly fill?: string;
  readonly anchor?: 'start' | 'middle' | 'end';
}

export function text(
  x: number,
  y: number,
  words: string,
  { size, fill = COLOURS.light, anchor = 'middle' }: Lettering,
) {
  const escaped = words.replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return `<text x="${x}" y="${y}" font-size="${size}" fill="${fill}" text-anchor="${anchor}">${escaped}</text>`;
}

const pip = (suit: Suit, x: number, y: number, size: number) =>
  `<path transform="translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})" d="${SHAPES[suit]}"/>`;

/** Where a card lies: its top left corner and its width. It is 1.4 times as tall. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

const placed = ({ x, y, width }: Spot, parts: string) =>
  `<g transform="translate(${x} ${y}) scale(${width / 100})">${parts}</g>`;

export const emptySpot = (spot: Spot): string =>
  placed(
    spot,
    `<rect width="100" height="140" rx="10" fill="none" stroke="#fff5" stroke-width="2" stroke-dasharray="8"/>`,
  );

export const cardBack = (spot: Spot): string =>
  placed(spot, `<rect width="100" height="140" rx="10" fill="#b23c17" stroke="${COLOURS.light}" stroke-width="6"/>`);

/** A small card has only its rank and its suit, as large as they fit. */
export function cardFace(spot: Spot, card: Card, papayoo: Card | null): string {
  const [suit, rank] = [suitOf(card), String(rankOf(card))];
  const paper = card === papayoo ? COLOURS.gold : suit === 'PAYOO' ? '#4a2373' : '#fffdf7';
  const fill = INKS[suit];
  const marks =
    spot.width < 50
      ? text(50, 68, rank, { size: 68, fill }) + pip(suit, 50, 104, 52)
      : text(26, 38, rank, { size: 35, fill }) + pip(suit, 26, 60, 27) + pip(suit, 66, 105, 48);
  const sheet = `<rect width="100" height="140" rx="10" fill="${paper}" stroke="#0006"/>`;
  return placed(spot, `<g data-card="${card}" fill="${fill}">${sheet}${marks}</g>`);
}
