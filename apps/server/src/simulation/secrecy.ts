import { isUnfinished, type LoggedGame, seatIn } from './logged-game';
import { type Arguments, remembered, type Sender, type Sim } from './part';

/** When each set of shared deals opens to everyone, where that is known in advance. Its capability writes it. */
export const setOpenings = remembered<Record<string, number>>('set openings', () => ({}));

/** For each game, the staff who have claimed its case, and so may have been shown its hands. */
export const overseers = remembered<Record<string, string[]>>('overseers', () => ({}));

const CARD = /\b[SHDCP]\d{1,2}\b/g;
/** Seven cards or more in a row, in a list or in a text. Fewer could match a hand by chance. */
const RUN_OF_CARDS = /(?:\b[SHDCP]\d{1,2}(?:\\?",\\?"| )){6,}[SHDCP]\d{1,2}\b/g;

const keyOf = (cards: readonly string[]) => cards.toSorted().join();

/** Whether a game's deals are shared, and still secret. Those with no time of opening wait for all the games made with them. */
export function isSealed(sim: Sim, { setup: { deals, belongsTo }, createdAt }: LoggedGame): boolean {
  if (deals.setId === undefined) return false;
  const opensAt = setOpenings(sim)[deals.setId];
  if (opensAt !== undefined) return sim.now() < opensAt;
  return sim.games.some(
    (game) => game.setup.belongsTo?.id === belongsTo?.id && game.createdAt === createdAt && isUnfinished(game),
  );
}

/** The other games on the deals that this one is playing, while those are sealed. */
export const siblingsOf = (sim: Sim, game: LoggedGame): LoggedGame[] =>
  isSealed(sim, game)
    ? sim.games.filter((each) => each !== game && each.setup.deals.setId === game.setup.deals.setId)
    : [];

/** The hands of a running game that this viewer must not know. */
function hiddenIn(sim: Sim, game: LoggedGame, viewerId: string | undefined): string[][] {
  const own = seatIn(game, viewerId);
  // A practice game copies a round that is open, and a finisher of shared deals has seen them.
  const isKnown = !own && (game.setup.deals.from === 'SET' || overseers(sim)[game.id]?.includes(viewerId ?? ''));
  if (game.status !== 'RUNNING' || game.setup.deals.from === 'POSITION' || isKnown) return [];
  if (game.setup.deals.from === 'SET' && !isSealed(sim, game)) return [];
  const others = game.seats.filter((seat) => seat !== own);
  const dealt = others.map(({ number }) => game.deals.at(-1)?.[number - 1] ?? []);
  const toCome = siblingsOf(sim, game).flatMap(({ deals }) => deals.slice(game.deals.length).flat());
  return [...dealt, ...others.map(({ hand }) => hand), ...toCome];
}

/** Holds one answer to the law of secrets, whatever was asked. */
export function checkSecrecy(sim: Sim, viewer: Sender, field: string, args: Arguments, answer: string): void {
  if (!answer.match(CARD)) return;
  const shown = new Set(answer.match(RUN_OF_CARDS)?.map((run) => keyOf(run.match(CARD) ?? [])));
  for (const game of sim.games.filter(isUnfinished)) {
    const about = { viewer: viewer?.name, game: game.id, args };
    const leaked = shown.size === 0 ? [] : hiddenIn(sim, game, viewer?.id).filter((hand) => shown.has(keyOf(hand)));
    sim.check('secrets', `${field} shows no hand that is hidden from its reader`, leaked, [], about);
    // Played cards give a deal away as surely as hands do.
    const asked = seatIn(game, viewer?.id) ? siblingsOf(sim, game).map(({ id }) => id) : [];
    const sibling = asked.filter((id) => Object.values(args).includes(id));
    sim.check('secrets', `${field} shows no card of another game on its reader's deals`, sibling, [], about);
  }
}
