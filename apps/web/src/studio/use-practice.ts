import { type BotLevel, positionOf } from '@papayoo/engine';
import { useRouter } from 'next/navigation';
import { useMemo } from 'react';
import { type Action, command, createStored, ensurePlayer, useAction, useQuery, useStored } from '../api';
import { type Game, type GameAddress, gamePath } from '../game';
import { PractisedRoundDocument, StartPracticeDocument } from '../generated/graphql';

const INVITES_KEPT = 50;
const isInvite = (value: unknown): value is [gameId: string, code: string] =>
  Array.isArray(value) && value.length === 2 && value.every((each) => typeof each === 'string');

/** The codes of private games that were practised here. Not in the practice game, whose viewers must not get them. */
const invites = createStored('practisedInvites', (stored) => (Array.isArray(stored) ? stored.filter(isInvite) : []));

/** Opens a practice game from just after `seq` of another. */
export function useStartPractice(): Action<[from: GameAddress, seq: number, seat: number, level: BotLevel]> {
  const router = useRouter();
  return useAction(async ({ id, inviteCode }: GameAddress, seq: number, seat: number, level: BotLevel) => {
    await ensurePlayer();
    const { practiceGame } = await command(StartPracticeDocument, (commandId) => ({
      input: { gameId: id, inviteCode, seq, seat, level, commandId },
    }));
    const others = invites.get().filter(([gameId]) => gameId !== id);
    if (inviteCode !== null) invites.set([...others.slice(1 - INVITES_KEPT), [id, inviteCode]]);
    router.push(gamePath(practiceGame.id));
  });
}

/** The game that a practice game copies. `real` is null until it is read, and for a viewer who may not see it. */
export function useOriginal({ latest }: Game) {
  const position = positionOf(latest.setup);
  const inviteCode = useStored(invites).find(([gameId]) => gameId === position?.gameId)?.[1] ?? null;
  const address = position && { id: position.gameId, inviteCode, seq: position.seq };
  const { from, latest: now } = useQuery(PractisedRoundDocument, address).data?.game ?? {};
  const real = useMemo(
    () => (from && now ? { seats: now.seats, points: now.scores[from.round - 1] ?? [], papayoo: from.papayoo } : null),
    [from, now],
  );
  return address && { ...address, real };
}

/** In a practice game, each bot takes the name of the player whose cards it holds. Any other game is unchanged. */
export function useOriginalNames(game: Game): Game {
  const seats = useOriginal(game)?.real?.seats;
  return useMemo(() => {
    if (!seats) return game;
    const players = new Map(game.players);
    for (const { number, playerId, bot } of game.latest.seats) {
      const [real, sitter] = [seats[number - 1]?.player, players.get(playerId ?? '')];
      if (bot && playerId && sitter && real && !real.isErased) players.set(playerId, { ...sitter, name: real.name });
    }
    return { ...game, players };
  }, [game, seats]);
}
