import type { Report } from './report';

/** Each seat's name as a server gives it now, by player id. */
export type KnownNames = ReadonlyMap<string, string>;

/**
 * What a headline may say of a game whose verdict is PROVED, which says only that the file agrees with itself.
 * The first of these that holds is given.
 * - SIGNER_UNCHECKED: a forger's own key would pass too.
 * - NAMES_DIFFER: the file was edited, or a player has been renamed since.
 * - NOTHING_PLAYED: it ended before any trick was won.
 * - DEALS_UNPROVED: no player's entropy went into the deals, so the server could have chosen them.
 * - NAMES_UNCHECKED: no signature covers names.
 */
export type Assurance =
  'SIGNER_UNCHECKED' | 'NAMES_DIFFER' | 'NOTHING_PLAYED' | 'DEALS_UNPROVED' | 'NAMES_UNCHECKED' | 'WHOLE';

/** The seats that the file names otherwise than the server does. */
export const misnamedSeats = ({ seats }: Report, names: KnownNames) =>
  seats.flatMap(({ seat, playerId, name }) => {
    const known = names.get(playerId) ?? null;
    return name === null || name === known ? [] : [{ seat, name, known }];
  });

export function assuranceOf(report: Report, names: KnownNames | null): Assurance {
  if (report.key?.trust !== 'EXPECTED') return 'SIGNER_UNCHECKED';
  if (names && misnamedSeats(report, names).length > 0) return 'NAMES_DIFFER';
  if (report.counts.tricks === 0) return 'NOTHING_PLAYED';
  if (report.checks.DEALS !== 'PASSED') return 'DEALS_UNPROVED';
  return names ? 'WHOLE' : 'NAMES_UNCHECKED';
}

/** The server that signed the game calls each player what the file does. */
export const areNamesSound = (report: Report, names: KnownNames | null): boolean =>
  report.key?.trust === 'EXPECTED' && names !== null && misnamedSeats(report, names).length === 0;
