import type { Player } from '@papayoo/accounts';
import {
  fold,
  type GameEvent,
  type Options,
  optionsOf,
  type Origin,
  viewEvent,
  type Visibility,
} from '@papayoo/engine';
import type { RuledResult, Summary } from '@papayoo/games';
import { type RoundFacts, roundFactsOf } from '@papayoo/record';

export interface DumpedName {
  readonly id: string;
  readonly name: string;
  readonly kind: 'PERSON' | 'PROGRAM' | 'BOT' | 'IMPORTED';
  readonly botLevel: string | null;
}

interface DumpedPlayer extends DumpedName {
  readonly seat: number;
  /** After round 1 for a latecomer. */
  readonly firstRound: number;
  /** The result that counts. */
  readonly ruled: { readonly total: number; readonly won: boolean };
  readonly total: number;
  readonly won: boolean;
  /** A bot was standing in when the game ended. */
  readonly away: boolean;
}

/** One line of a dump. Fields may be added, and none is taken away. */
export interface DumpedGame {
  readonly id: string;
  readonly createdAt: string;
  readonly endedAt: string;
  readonly origin: Origin;
  readonly demo: boolean;
  readonly ruling: 'VOIDED' | 'ADJUSTED' | null;
  readonly options: Options;
  readonly players: readonly DumpedPlayer[];
  /** The bots whose seats latecomers took. */
  readonly replaced: readonly DumpedName[];
  readonly rounds: readonly RoundFacts[];
}

function kindOf({ isBot, isProgram, isImported }: Player): DumpedName['kind'] {
  if (isBot) return 'BOT';
  if (isProgram) return 'PROGRAM';
  return isImported ? 'IMPORTED' : 'PERSON';
}

const nameOf = (player: Player): DumpedName => ({
  id: player.id,
  name: player.name,
  kind: kindOf(player),
  botLevel: player.botLevel,
});

/**
 * Throws unless the log is that of a finished public game. The summary is only a read model, so the last word is the log's,
 * or for an import what its importer has `chosen` since.
 */
export function publicRoundsOf(events: readonly GameEvent[], chosen: Visibility | null): RoundFacts[] {
  const firstDeal = events.findIndex(({ type }) => type === 'CardsDealt');
  const { visibility, opens } = fold(events.slice(0, firstDeal)).setup;
  const isOpen =
    (chosen ?? visibility) === 'PUBLIC' && opens === 'EACH_ROUND' && events.at(-1)?.type === 'GameFinished';
  if (!isOpen) throw new RangeError('Not a finished public game');
  const spectator = { seat: null, openRounds: events.filter(({ type }) => type === 'RoundScored').length };
  return roundFactsOf(events.map((event) => viewEvent(event, spectator)));
}

export async function dumpedGame(
  summary: Summary,
  ruled: RuledResult | null,
  rounds: readonly RoundFacts[],
  playerOf: (id: string) => Player | Promise<Player>,
): Promise<DumpedGame> {
  const { id, createdAt, endedAt, origin, demo, standings } = summary;
  const replaced = (rounds[0]?.seats ?? []).filter(({ playerId }, index) => playerId !== standings[index]?.playerId);
  const players = standings.map(async ({ seat, playerId, total, won, away }, index): Promise<DumpedPlayer> => {
    const counted = ruled?.standings[index] ?? { total, won };
    const firstRound = 1 + rounds.findIndex(({ seats }) => seats[index]?.playerId === playerId);
    const name = nameOf(await playerOf(playerId));
    return { seat, ...name, total, won, away, firstRound, ruled: { total: counted.total, won: counted.won } };
  });
  const [named, bots] = await Promise.all([
    Promise.all(players),
    Promise.all(replaced.map(async ({ playerId }) => nameOf(await playerOf(playerId)))),
  ]);
  return {
    id,
    createdAt: createdAt.toISOString(),
    endedAt: (endedAt ?? createdAt).toISOString(),
    origin,
    demo,
    ruling: ruled && (ruled.voided ? 'VOIDED' : 'ADJUSTED'),
    options: optionsOf(summary),
    players: named,
    replaced: bots,
    rounds,
  };
}
