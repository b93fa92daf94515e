import { type Database, unlessDamaged } from '@papayoo/store';
import type { GameLog } from '../log/game-log';
import type { Summary } from '../log/summary';

/**
 * Why someone is a party to a game, and so can be no judge of it.
 * - SEAT: they sit in it, from the start or as a latecomer, or have been promised a seat.
 * - SAME_DEALS: they sit in another game that is dealt from its set.
 * - ORGANISER: they run what it belongs to.
 */
export type Party = 'SEAT' | 'SAME_DEALS' | 'ORGANISER';

/** Whether a person runs the thing, such as a tournament, that has this id. */
export type Organises = (id: string, playerId: string) => Promise<boolean>;

interface Sources {
  readonly database: Database;
  summaries(ids: readonly string[]): Promise<Summary[]>;
  logOf(gameId: string): Promise<GameLog | null>;
}

/** The one place that says who is a party to a game. It works on a game whose log is damaged. */
export function createParties({ database: { prisma }, summaries, logOf }: Sources) {
  const organisers = new Map<string, Organises>();

  async function setsPlayedBy(playerId: string, games: readonly Summary[]): Promise<(string | null)[]> {
    const setIds = games.flatMap(({ setId }) => setId ?? []);
    if (setIds.length === 0) return [];
    const where = { setId: { in: setIds }, seats: { some: { playerId } } };
    return (await prisma.game.findMany({ where, select: { setId: true } })).map(({ setId }) => setId);
  }

  /** A promise is in the log alone. A damaged game cannot go on, so it keeps none. */
  async function isPromisedSeat(playerId: string, { id, status }: Summary): Promise<boolean> {
    const log = status === 'RUNNING' ? await unlessDamaged(logOf(id)) : null;
    return log?.state.seats.some(({ promisedTo }) => promisedTo === playerId) ?? false;
  }

  return {
    /** `kind` is that of the games' `belongsTo`. */
    addOrganisers: (kind: string, organises: Organises): void => void organisers.set(kind, organises),

    /** Those of these games that a person is a party to, by id. Call it outside any transaction. */
    async of(playerId: string, gameIds: readonly string[]): Promise<Map<string, Party>> {
      const games = gameIds.length > 0 ? await summaries([...new Set(gameIds)]) : [];
      const sets = await setsPlayedBy(playerId, games);

      async function partyTo(game: Summary): Promise<Party | null> {
        const { standings, setId, belongsTo } = game;
        if (standings.some((each) => each.playerId === playerId) || (await isPromisedSeat(playerId, game)))
          return 'SEAT';
        if (sets.includes(setId)) return 'SAME_DEALS';
        return belongsTo && (await organisers.get(belongsTo.kind)?.(belongsTo.id, playerId)) ? 'ORGANISER' : null;
      }

      const found = await Promise.all(games.map(async (game) => ({ id: game.id, party: await partyTo(game) })));
      return new Map(found.flatMap(({ id, party }) => (party ? [[id, party]] : [])));
    },
  };
}
