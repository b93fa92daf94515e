import type { Options } from '@papayoo/engine';
import type { World } from '@papayoo/guard';
import type { Database } from '@papayoo/store';
import type { Draft, Writer } from '../log/writer';
import { beginDraft, playOut, seatBot } from './draft';

/** Oldest first, so that the classic table of four heads the list. */
const DEMO_TABLES: readonly Partial<Options>[] = [
  { seatCount: 8, rounds: 2, passing: 'LEFT' },
  { seatCount: 3, rounds: 3, passing: 'ROTATING' },
  { seatCount: 6, rounds: 3, passing: 'LEFT' },
  { seatCount: 4, rounds: 4, passing: 'LEFT' },
];

/** A whole game between bots, dealt and played like any other. */
function demoDraft(gameId: string, options: Partial<Options>, world: World): Draft {
  const draft = beginDraft(gameId, { ...options, demo: true }, world);
  while (draft.state.phase === 'LOBBY') draft.run(seatBot(draft.state, 'NORMAL'));
  return playOut(draft, () => 'NORMAL', world.random);
}

/** Has bots play the demo games, unless the database holds a game already. Returns their ids. */
export async function playDemos({ prisma }: Database, writer: Writer, world: World): Promise<string[]> {
  if (await prisma.gameEvent.findFirst({ select: { seq: true } })) return [];
  const ids: string[] = [];
  for (const options of DEMO_TABLES) {
    const id = world.random.id();
    await writer.open(id, null, () => demoDraft(id, options, world));
    ids.push(id);
  }
  return ids;
}
