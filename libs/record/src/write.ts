import { type Cards, fold, type GameEvent, hasPapayoo, letterOf } from '@papayoo/engine';
import { makeName } from './name';
import { type PlayedRound, playedRounds } from './played-round';

const seatLines = (keyword: string, lists: readonly Cards[]) =>
  lists.map((cards, index) => {
    if (!cards) throw new RangeError('A scored round is open to everyone, but these events hide its cards');
    return `${keyword} ${index + 1}: ${cards.join(' ')}`;
  });

const roundLines = (round: PlayedRound) => [
  '',
  `Round ${round.number}`,
  `Dealer: ${round.dealer}`,
  ...seatLines('Hand', round.hands),
  ...seatLines('Pass', round.passes),
  ...(round.die ? [`Die: ${letterOf(round.die)}`] : []),
  ...round.tricks.map(({ cards }) => `Trick: ${cards.join(' ')}`),
  `# Points: ${round.points.join(' ')}`,
];

/** The canonical record of a log's scored rounds, whole or filtered. `names` are in seat order, and `notes` become comments. */
export function makeRecord(
  events: readonly GameEvent[],
  names: readonly string[],
  notes: readonly string[] = [],
): string {
  const { setup } = fold(events);
  const rounds = playedRounds(events);
  // A practice game starts where the round that it copies stood in the rotation.
  const offset = rounds[0]?.passOffset ?? 1;
  const from = setup.passing === 'ROTATING' && offset !== 1 ? ` from ${offset || setup.seatCount}` : '';
  return [
    ...names.map((name, index) => `Seat ${index + 1}: ${makeName(name)}`),
    `Passing: ${setup.passing.toLowerCase()}${from}`,
    `Rounds: ${setup.rounds}`,
    ...(setup.endAtPoints === null ? [] : [`End at: ${setup.endAtPoints}`]),
    ...(setup.seatCount === 8 ? [`Removed: ${hasPapayoo(setup) ? 'ones' : 'sevens'}`] : []),
    ...notes.map((note) => `# ${note}`),
    ...rounds.filter(({ scored }) => scored).flatMap(roundLines),
    '',
  ].join('\n');
}
