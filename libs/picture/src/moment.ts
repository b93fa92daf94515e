import { type Card, leftOf, type Play, type Seat, seatAt, type View, winningPlay } from '@papayoo/engine';
import { cardBack, cardFace, COLOURS, emptySpot, text } from './drawing';

/** The size that chat apps ask of a link's picture. */
export const PICTURE = { width: 1200, height: 630 } as const;

const WORDS = {
  en: { round: 'Round', trick: 'trick', passing: 'écart', seat: 'Seat' },
  fr: { round: 'Manche', trick: 'pli', passing: 'écart', seat: 'Siège' },
};

export interface Moment {
  /** Every hand that is visible in it is drawn face up. */
  readonly view: View;
  /** In seat order. */
  readonly names: readonly string[];
  /** The seat whose hand is drawn large, along the bottom. */
  readonly seat: number | null;
  readonly language: keyof typeof WORDS;
}

const MARGIN = 24;
const TILE = 31;
const NAME_SIZE = 30;
/** What the typeface has letters for. */
const DRAWABLE = /^[ -~\u00a0-\u017f\u0218-\u021b\u2018-\u201d]+$/;

/** A name that the typeface cannot write gives way to its seat's number. */
function nameOf({ names, language }: Moment, seat: number, width: number): string {
  const plain = (names[seat - 1] ?? '').replace(/[\p{Extended_Pictographic}\p{Cf}\uFE0F]/gu, '').trim();
  const name = DRAWABLE.test(plain) ? plain : `${WORDS[language].seat} ${seat}`;
  const most = Math.floor(width / (NAME_SIZE * 0.6));
  return name.length > most ? `${name.slice(0, most - 1)}…` : name;
}

/** A trick stays on the table after it is won, until the next lead. */
const playsOf = ({ trick, tricks }: View): readonly Play[] => (trick.length > 0 ? trick : (tricks.at(-1)?.plays ?? []));

/** Null stands for a card that is face down. */
const cardsOf = ({ hand, handSize }: Seat): readonly (Card | null)[] => hand ?? Array<null>(handSize).fill(null);

function heading({ view, language }: Moment): string {
  const { round, phase, trick, tricks, papayoo } = view;
  const words = WORDS[language];
  const stage =
    phase === 'PASSING' ? words.passing : `${words.trick} ${Math.max(1, tricks.length + Math.min(trick.length, 1))}`;
  return [
    `<rect width="${PICTURE.width}" height="76" fill="${COLOURS.dark}"/>`,
    round > 0 ? text(MARGIN + 8, 51, `${words.round} ${round} · ${stage}`, { size: 38, anchor: 'start' }) : '',
    text(PICTURE.width - (papayoo ? 88 : 32), 51, 'Papayoo', { size: 38, fill: COLOURS.gold, anchor: 'end' }),
    papayoo ? cardFace({ x: PICTURE.width - 74, y: 8, width: 43 }, papayoo, papayoo) : '',
  ].join('');
}

/** One seat, around `middle`: its name, its points in this round, its card in the trick and then its hand. */
function column(moment: Moment, seat: Seat, middle: number, room: number): string {
  const { view } = moment;
  const plays = playsOf(view);
  const played = plays.find((play) => play.seat === seat.number);
  const width = Math.min(room - 20, moment.seat === null ? 170 : 128);
  const spot = { x: middle - width / 2, y: moment.seat === null ? 204 : 174, width };
  const frame = `x="${spot.x - 5}" y="${spot.y - 5}" width="${width + 10}" height="${width * 1.4 + 10}" rx="${width / 10 + 5}"`;
  const hand = seat.number === moment.seat ? [] : cardsOf(seat);
  const inRow = Math.min(hand.length, Math.floor((room - 8) / (TILE + 2)));
  const tiles = hand.map((card, index) => {
    const x = middle + ((index % inRow) - inRow / 2) * (TILE + 2) + 1;
    const tile = { x, y: spot.y + width * 1.4 + 18 + Math.floor(index / inRow) * (TILE * 1.4 + 3), width: TILE };
    return card ? cardFace(tile, card, view.papayoo) : cardBack(tile);
  });
  const fill = seat.number === moment.seat ? COLOURS.gold : COLOURS.light;
  return [
    text(middle, spot.y - 52, nameOf(moment, seat.number, room), { size: NAME_SIZE, fill }),
    text(middle, spot.y - 18, `+${seat.roundPoints}`, { size: 26, fill: COLOURS.muted }),
    played && played.seat === winningPlay(plays)?.seat ? `<rect ${frame} fill="${COLOURS.gold}"/>` : '',
    played ? cardFace(spot, played.card, view.papayoo) : emptySpot(spot),
    ...tiles,
  ].join('');
}

function nearHand({ view, seat }: Moment): string {
  const hand = seat === null ? [] : cardsOf(seatAt(view, seat));
  const width = 100;
  const pitch = Math.min(width + 6, (PICTURE.width - 2 * MARGIN - width) / Math.max(hand.length - 1, 1));
  const left = (PICTURE.width - width - pitch * (hand.length - 1)) / 2;
  return hand
    .map((card, index) => {
      const spot = { x: left + index * pitch, y: 476, width };
      return card ? cardFace(spot, card, view.papayoo) : cardBack(spot);
    })
    .join('');
}

/** One step of a game as SVG, with the seats in playing order. It shows no total and no winner, which a ruling could change. */
export function drawMoment(moment: Moment): string {
  const { view } = moment;
  const count = view.seats.length;
  const first = playsOf(view)[0]?.seat ?? view.turn ?? 1;
  const room = (PICTURE.width - 2 * MARGIN) / count;
  const columns = view.seats.map((_, place) =>
    column(moment, seatAt(view, leftOf(first, count, place)), MARGIN + room * (place + 0.5), room),
  );
  const size = `width="${PICTURE.width}" height="${PICTURE.height}"`;
  const felt = `<rect ${size} fill="${COLOURS.felt}"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${felt}${heading(moment)}${columns.join('')}${nearHand(moment)}</svg>`;
}
