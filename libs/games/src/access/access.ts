import type { Caller } from '@papayoo/accounts';
import {
  FULL_SIGHT,
  type GameState,
  hasEnded,
  playerSight,
  type Setup,
  traitsOf,
  type Visibility,
} from '@papayoo/engine';
import type { Deals } from './deals';
import type { GameLog } from '../log/game-log';
import { noSuchGame } from '../log/writer';
import { GameView, type Viewer } from './view';

/** Whether a moderator holds a claimed case on this game. It logs the look when it says yes. */
export type Oversight = (staff: Caller, gameId: string, latest: GameState) => Promise<boolean>;

/** Whether someone with no seat in a private game has been let in, as by its invite code. */
export type Admits = (log: GameLog, viewer: Viewer) => Promise<boolean>;

/** An imported game seats nobody, so its importer has a player's rights over it. */
export const isImporter = (setup: Pick<Setup, 'deals' | 'creator'>, caller: Caller | null): boolean =>
  traitsOf(setup).transcribed && setup.creator === caller?.id;

export type Access = ReturnType<typeof createAccess>;

/** What may have become of an imported game since it was stored. */
interface Imports {
  readonly isHidden: (gameId: string) => Promise<boolean>;
  readonly chosenVisibility: (gameId: string) => Promise<Visibility | null>;
}

const needsCode = ({ visibility, viewer }: GameView, setup: Setup): boolean =>
  visibility === 'PRIVATE' && !isImporter(setup, viewer.caller);

export function createAccess(admits: Admits, deals: Deals, imports: Imports) {
  let oversight: Oversight = () => Promise.resolve(false);

  /** Null for an import that has been taken down. */
  async function asItStands(log: GameLog, latest: GameState, view: GameView): Promise<GameView | null> {
    if (!traitsOf(latest.setup).transcribed) return view;
    if (await imports.isHidden(log.id)) return null;
    const chosen = await imports.chosenVisibility(log.id);
    return chosen ? new GameView(log, latest, view.viewer, view.sight, chosen) : view;
  }

  async function decideSlowly(log: GameLog, latest: GameState, logged: GameView) {
    const usual = await asItStands(log, latest, logged);
    if (!usual) return null;
    const { viewer } = usual;
    const { caller } = viewer;
    const { setup } = latest;
    const needsNoCode = !needsCode(usual, setup);
    // Played cards give a shared deal away as surely as hands do, so all of the game is closed.
    const closed = setup.opens === 'WITH_SET' && !(await deals.mayKnow(setup, caller));
    if (caller && caller.role !== 'PLAYER' && (await oversight(caller, log.id, latest))) {
      if (closed) await deals.noteLook(setup, caller);
      return new GameView(log, latest, viewer, FULL_SIGHT, usual.visibility);
    }
    if (closed) return null;
    if (!needsNoCode && caller && latest.removed.includes(caller.id)) return null;
    return needsNoCode || (await admits(log, viewer)) ? usual : null;
  }

  /**
   * The one place that decides what of a game is open to a viewer. Null if they may not see it at all. It answers at
   * once for nearly everyone, as feeds need.
   */
  function viewOf(log: GameLog, viewer: Viewer): GameView | null | Promise<GameView | null> {
    const { state: latest } = log;
    const { setup } = latest;
    const { caller } = viewer;
    const view = new GameView(log, latest, viewer, playerSight(latest, caller?.id ?? null));
    // Whoever sits in a game sees what their seat sees, whatever their role.
    if (view.sight.seat !== null) return view;
    const mayOversee = caller !== null && caller.role !== 'PLAYER' && !hasEnded(latest);
    const isPlain =
      !needsCode(view, setup) && !mayOversee && setup.opens === 'EACH_ROUND' && !traitsOf(setup).transcribed;
    return isPlain ? view : decideSlowly(log, latest, view);
  }

  return {
    viewOf,

    /**
     * For a game that the caller has been found entitled to list. It needs no invite code, and shows staff no more than
     * any spectator, whatever case they hold.
     */
    async listedViewOf(log: GameLog, caller: Caller | null): Promise<GameView | null> {
      const { state: latest } = log;
      const view = new GameView(log, latest, { caller, inviteCode: null }, playerSight(latest, caller?.id ?? null));
      if (view.sight.seat !== null) return view;
      return (await deals.mayKnow(latest.setup, caller)) ? asItStands(log, latest, view) : null;
    },

    async requireView(log: GameLog | null, viewer: Viewer): Promise<GameView> {
      const view = log && (await viewOf(log, viewer));
      if (!view) throw noSuchGame();
      return view;
    },

    setOversight(check: Oversight): void {
      oversight = check;
    },
  };
}
