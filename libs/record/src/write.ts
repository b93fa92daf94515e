import { type Cards, fold, framesOf, type GameEvent, hasEnded, hasPapayoo, letterOf } from '@papayoo/engine';
import { placeComments, type PlacedComments, placeOf, type StepComment } from './comments';
import { makeName } from './name';
import { type PlayedRound, playedRounds } from './played-round';

/** In a round that stopped part way, a seat may not have passed. */
const seatLines = (keyword: string, lists: readonly Cards[], { scored }: PlayedRound) =>
  lists.flatMap((cards, index) => {
    if (!cards && scored) throw new RangeError('A scored round is open to everyone, but these events hide its cards');
    return cards?.length ? `${keyword} ${index + 1}: ${cards.join(' ')}` : [];
  });

const roundLines = (round: PlayedRound, comments: PlacedComments) => [
  '',
  `Round ${round.number}`,
  `Dealer: ${round.dealer}`,
  ...seatLines('Hand', round.hands, round),
  ...seatLines('Pass', round.passes, round),
  ...(round.die ? [`Die: ${letterOf(round.die)}`] : []),
  ...comments.at(placeOf(round.number, 0)),
  ...round.tricks.flatMap(({ cards }, index) => [
    `Trick: ${cards.join(' ')}`,
    ...comments.at(placeOf(round.number, index + 1)),
  ]),
  round.scored ? `# Points: ${round.points.join(' ')}` : '# This round stopped part way.',
  ...comments.at(placeOf(round.number, 'points')),
];

/**
 * The canonical record of a log, whole or filtered: its scored rounds, and once it has ended the round that stopped part
 * way, if the events show its hands. `names` are in seat order. `notes` become comments under the header, and each of
 * `comments` stands under the line that it is about.
 */
export function makeRecord(
  events: readonly GameEvent[],
  names: readonly string[],
  notes: readonly string[] = [],
  comments: readonly StepComment[] = [],
): string {
  const state = fold(events);
  const { setup } = state;
  const isWritten = ({ scored, hands }: PlayedRound) => scored || (hasEnded(state) && !hands.includes(null));
  const rounds = playedRounds(events);
  const placed = placeComments(comments.length > 0 ? framesOf(events) : [], comments);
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
    ...placed.at(placeOf(0, 0)),
    ...rounds.filter(isWritten).flatMap((round) => roundLines(round, placed)),
    ...placed.rest(),
    '',
  ].join('\n');
}
