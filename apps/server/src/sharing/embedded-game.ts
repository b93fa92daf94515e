import { hasEnded } from '@papayoo/engine';
import type { Sender } from '@papayoo/guard';
import type { Core } from '../capability';
import { viewFromOutside } from './outside';

/** All that the viewer on another site is given. apps/web/src/embed reads this shape. Null if no visitor may see the game. */
export async function embeddedGame(core: Core, gameId: string, sender: Sender): Promise<object | null> {
  await core.rates.take('embeds', sender);
  const view = await viewFromOutside(core, gameId);
  if (!view) return null;
  const events = view.events();
  const sitters = new Set(events.flatMap((event) => ('playerId' in event ? event.playerId : [])));
  const players = await Promise.all([...sitters].map(async (id) => core.accounts.player(id)));
  const ruled = hasEnded(view.latest) ? await core.results.ruled(view.summary()) : null;
  return {
    id: view.id,
    events,
    players: players.map(({ id, name, namesake, nameLook, isProgram, isErased }) => {
      return { id, name, namesake, nameLook, isProgram, isErased };
    }),
    ruledWinners: ruled?.standings.flatMap(({ seat, won }) => (won ? seat : [])) ?? null,
    comments: await core.commentsOn(view),
  };
}
