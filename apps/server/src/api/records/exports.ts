import { hasEnded, viewEvent } from '@papayoo/engine';
import type { Sighted } from '@papayoo/games';
import { makeEvidence } from '@papayoo/proof';
import { makeRecord } from '@papayoo/record';
import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { type Context, rateKey } from '../context';
import { type GameNode, GameType } from '../games/game';

const playersOf = ({ services }: Context, ids: readonly (string | null)[]) =>
  Promise.all(ids.filter((id) => id !== null).map(async (id) => services.accounts.player(id)));

export async function recordOf(context: Context, { log, latest, sight }: Sighted): Promise<string | null> {
  if (latest.round === 0) return null;
  const events = log.events.slice(0, latest.seq).map((event) => viewEvent(event, sight));
  const players = await playersOf(
    context,
    latest.seats.map(({ playerId }) => playerId),
  );
  return makeRecord(
    events,
    players.map(({ name }) => name),
  );
}

async function evidenceOf(context: Context, { log, latest }: Sighted): Promise<string | null> {
  // Hashes cover whole events, so none can be filtered. The filter hides nothing of a game that has ended.
  if (!hasEnded(latest)) return null;
  // The seal is given as it was stored. Signing here would sign whatever the database now holds.
  const { events, seal } = await context.services.games.readStored(log.id);
  const players = await playersOf(
    context,
    latest.seats.map(({ playerId }) => playerId),
  );
  const unprovedNames = Object.fromEntries(players.map(({ id, name }) => [id, name]));
  return makeEvidence({ gameId: log.id, seal, unprovedNames, events });
}

@Resolver(() => GameType)
export class ExportResolver {
  @FieldResolver(() => String, {
    nullable: true,
    complexity: 2000,
    description: 'Its scored rounds as a text game record. Null if no round was ever dealt.',
  })
  async record(@Root() game: GameNode, @Ctx() context: Context): Promise<string | null> {
    await context.services.rates.take('exports', rateKey(context));
    return recordOf(context, await game.look());
  }

  @FieldResolver(() => String, {
    nullable: true,
    complexity: 50_000,
    description: 'The text of its evidence file, which `papayoo verify` checks offline. Null until it has ended.',
  })
  async evidence(@Root() game: GameNode, @Ctx() context: Context): Promise<string | null> {
    await context.services.rates.take('exports', rateKey(context));
    return evidenceOf(context, await game.look());
  }
}
