import type { GameEvent } from '@papayoo/engine';
import { beginDraft, type Draft, playOut, seatBot } from '@papayoo/games';
import type { World } from '@papayoo/guard';
import { digestOf } from '@papayoo/proof';
import type { ModerationBase } from './base';
import type { Cases } from './cases/cases';

const SEAT = 1;
const TABLE = { seatCount: 4, rounds: 4, passing: 'LEFT', eightSeatDeck: 'WITHOUT_ONES', turnSeconds: null } as const;

function draftFor(gameId: string, playerId: string, world: World): Draft {
  const labels = { visibility: 'UNLISTED', creator: playerId, demo: true } as const;
  const draft = beginDraft(gameId, { ...TABLE, ...labels }, world);
  draft.run({ type: 'Join', playerId, bot: null, entropy: digestOf(world.random.id()) });
  while (draft.state.phase === 'LOBBY') draft.run(seatBot(draft.state, 'NORMAL'));
  playOut(draft, (seat) => (seat === SEAT ? 'EASY' : 'NORMAL'), world.random);
  return draft;
}

const costOf = (event: GameEvent): number => (event.type === 'TrickWon' && event.seat === SEAT ? event.points : -1);

/** A game that a bot plays in the name of a labelled demo account, and that account's complaint. Returns the game's id. */
export async function openDemoDispute(base: ModerationBase, cases: Cases): Promise<string> {
  const { accounts, games } = base;
  const caller = await accounts.addDemoAccount('Demo player');
  const log = await games.store(caller, null, 'Demo', (gameId) => draftFor(gameId, caller.id, base));

  const worst = log.events.reduce((a, b) => (costOf(b) > costOf(a) ? b : a));
  const text =
    `This is a demo complaint, written by the server so that you can try the desk. ` +
    `It says that the deals were rigged, and points to the trick that cost the demo player most. ` +
    `Claim the case, read the audit, and rule as you like: no real person is affected.`;
  // The step before a trick is collected is its last card.
  const command = { type: 'Dispute', reason: 'RIGGED_DEAL', step: Math.max(1, worst.seq - 1), accused: [] } as const;
  await cases.file(caller, { gameId: log.id, command, text, commandId: null });
  return log.id;
}
