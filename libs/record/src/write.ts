import { type Cards, fold, type GameEvent, hasEnded, hasPapayoo, letterOf } from '@papayoo/engine';
import { makeName } from './name';
import { type PlayedRound, playedRounds } from './played-round';

/** In a round that stopped part way, a seat may not have passed. */
const seatLines = (keyword: string, lists: readonly Cards[], { scored }: PlayedRound) =>
  lists.flatMap((cards, index) => {
    if (!cards && scored) throw new RangeError('A scored round is open to everyone, but these events hide its cards');
    return cards?.length ? `${keyword} ${index + 1}: ${cards.join(' ')}` : [];
  });

const roundLines = (round: PlayedRound) => [
  '',
  `Round ${round.number}`,
  `Dealer: ${round.dealer}`,
  ...seatLines('Hand', round.hands, round),
  ...seatLines('Pass', round.passes, round),
  ...(round.die ? [`Die: ${letterOf(round.die)}`] : []),
  ...round.tricks.map(({ cards }) => `Trick: ${cards.join(' ')}`),
  round.scored ? `# Points: ${round.points.join(' ')}` : '# This round stopped part way.',
];

/**
 * The canonical record of a log, whole or filtered: its scored rounds, and once it has ended the round that stopped part
 * way, if the events show its hands. `names` are in seat order, and `notes` become comments.
 */
export function makeRecord(
  events: readonly GameEvent[],
  names: readonly string[],
  notes: readonly string[] = [],
): string {
  const state = fold(events);
  const { setup } = state;
  const isWritten = ({ scored, hands }: PlayedRound) => scored || (hasEnded(state) && !hands.includes(null));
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
    ...rounds.filter(isWritten).flatMap(roundLines),
    '',
  ].join('\n');
}
