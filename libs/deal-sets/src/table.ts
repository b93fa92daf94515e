import type { Options } from '@papayoo/engine';
import { keyedHex } from '@papayoo/proof';

/** The `belongsTo.kind` of a set's games. */
export const KIND = 'DEAL_SET';

/** Every entrant has seat 1, and these have the others. */
export const OPPONENTS = [{ bot: 'EXPERT' }, { bot: 'EXPERT' }, { bot: 'EXPERT' }] as const;
/** The expert that plays the entrants' seat, for par. */
export const PAR = { bot: 'EXPERT', playerId: 'bot-expert-heron' } as const;

export const optionsFor = (dealCount: number) =>
  ({
    rounds: dealCount,
    passing: 'LEFT',
    turnSeconds: null,
    endAtPoints: null,
    visibility: 'UNLISTED',
  }) satisfies Partial<Options>;

/**
 * A player's first game of a set is the only one that can be ranked. Nobody can work its id out while the set is open, and
 * anyone can check it afterwards.
 */
export const gameIdFor = (setSecret: string, playerId: string, attempt = 1): string =>
  keyedHex(setSecret, `papayoo/1/entry/${playerId}${attempt === 1 ? '' : `/${attempt}`}`).slice(0, 16);
