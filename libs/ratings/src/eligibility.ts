import type { Accounts, Player } from '@papayoo/accounts';
import { type RatedFault, ratedFaultsOf } from '@papayoo/engine';
import type { Games, SeatRule } from '@papayoo/games';
import { badInput, Refused } from '@papayoo/guard';

const TABLE_FAULTS: Readonly<Record<RatedFault['reason'], string>> = {
  RATED_NEEDS_CLOCK: 'A rated table needs a clock that is live. Set turnSeconds from 5 to 600.',
  RATED_NOT_PRIVATE: 'A rated table cannot be private. Make it PUBLIC or UNLISTED.',
  RATED_NEEDS_STANDARD_RULES:
    'A rated table has the standard rules: passing LEFT, no endAtPoints, and the 7s in the deck.',
};

export function createEligibility(games: Pick<Games, 'openGamesOf' | 'summaries'>, accounts: Pick<Accounts, 'player'>) {
  /** Throws unless this player may sit at a rated table. `gameId` is that table, if it exists. */
  async function checkPlayer({ id, handle, ownerId }: Player, gameId: string | null): Promise<void> {
    // A program has no password, so it can take no handle. Its owner's stands for it.
    if (handle === null && (ownerId === null || (await accounts.player(ownerId)).handle === null)) {
      const remedy = ownerId === null ? 'Choose one' : "Have this program's owner choose one";
      const message = `Rated games are for accounts with a handle. ${remedy}, or play a casual game.`;
      throw new Refused('FORBIDDEN', message, { reason: 'RATED_NEEDS_HANDLE' });
    }
    // With several at once, a player could finish the games that go well and hold up the others.
    const other = (await games.summaries(await games.openGamesOf(id))).find((game) => game.rated && game.id !== gameId);
    if (!other) return;
    const remedy = other.status === 'OPEN' ? 'Leave it' : 'Wait until it has ended';
    const message = `You have a seat in the rated game ${other.id}. ${remedy}, or play a casual game.`;
    throw new Refused('FORBIDDEN', message, { reason: 'RATED_ONE_AT_A_TIME' });
  }

  const seatRule: SeatRule = async ({ caller, gameId, options }) => {
    if (!options.rated) return;
    const [fault] = ratedFaultsOf(options);
    if (fault) throw badInput(fault.option, TABLE_FAULTS[fault.reason], { reason: fault.reason });
    await checkPlayer(caller, gameId);
  };

  return { checkPlayer, seatRule };
}
