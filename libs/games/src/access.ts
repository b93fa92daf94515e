import type { Caller } from '@papayoo/accounts';
import { FULL_SIGHT, type GameState, hasEnded, playerSight, type Sight } from '@papayoo/engine';
import type { GameLog } from './log/game-log';
import type { Invites } from './table/invite';

export interface Viewer {
  readonly caller: Caller | null;
  readonly inviteCode: string | null;
}

/** A game at one moment, and what one viewer may see of it. All that is shown to a viewer is made from one of these. */
export interface Sighted {
  readonly log: GameLog;
  /** The latest state when the sight was decided, unfiltered. Later events are not covered by it. */
  readonly latest: GameState;
  readonly sight: Sight;
  readonly viewer: Viewer;
}

/** Whether a moderator holds a claimed case on this game. It logs the look when it says yes. */
export type Oversight = (staff: Caller, gameId: string, latest: GameState) => Promise<boolean>;

export type Access = ReturnType<typeof createAccess>;

export function createAccess(invites: Invites) {
  let oversight: Oversight = () => Promise.resolve(false);

  async function decideSlowly(sighted: Sighted, isOpen: boolean): Promise<Sighted | null> {
    const { log, latest, viewer } = sighted;
    const { caller, inviteCode } = viewer;
    if (caller && caller.role !== 'PLAYER' && (await oversight(caller, log.id, latest))) {
      return { ...sighted, sight: FULL_SIGHT };
    }
    return isOpen || (await invites.admits(log.id, inviteCode)) ? sighted : null;
  }

  return {
    setOversight(check: Oversight): void {
      oversight = check;
    },

    /** Null if the viewer may not see the game. It answers at once for nearly everyone, as feeds need. */
    sight(log: GameLog, viewer: Viewer): Sighted | null | Promise<Sighted | null> {
      const { state: latest } = log;
      const { caller } = viewer;
      const sighted = { log, latest, viewer, sight: playerSight(latest, caller?.id ?? null) };
      // Whoever sits in a game sees what their seat sees, whatever their role.
      if (sighted.sight.seat !== null) return sighted;
      const imported = latest.setup.origin === 'IMPORTED' && latest.setup.creator === caller?.id;
      const isOpen = latest.setup.visibility !== 'PRIVATE' || imported;
      const isStaff = caller !== null && caller.role !== 'PLAYER';
      return isOpen && (!isStaff || hasEnded(latest)) ? sighted : decideSlowly(sighted, isOpen);
    },
  };
}
