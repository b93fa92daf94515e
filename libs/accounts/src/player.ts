import { BOT_LEVELS, type BotLevel } from '@papayoo/engine';
import type { World } from '@papayoo/guard';
import type { Row } from '@papayoo/store';
import { nameColumns } from './name';

export const ROLES = ['PLAYER', 'MODERATOR', 'ADMIN'] as const;
export type Role = (typeof ROLES)[number];

/** What anyone may know of a player. */
export interface Player {
  readonly id: string;
  readonly name: string;
  /** From 2, for an account that took its name after another whose name looks the same. */
  readonly namesake: number | null;
  /** Equal for names that look alike. */
  readonly nameLook: string | null;
  readonly handle: string | null;
  readonly role: Role;
  readonly isBot: boolean;
  readonly botLevel: BotLevel | null;
  /** An account that someone's program plays. */
  readonly isProgram: boolean;
  /** Who answers for a program. */
  readonly ownerId: string | null;
  readonly isErased: boolean;
  /** A name from an imported record, with no account behind it. */
  readonly isImported: boolean;
}

export const ERASED_NAME = 'Erased player';

export const playerFrom = (row: Row.Player): Player => ({
  id: row.id,
  name: row.name,
  namesake: row.namesake === 1 ? null : row.namesake,
  nameLook: row.nameLook,
  handle: row.handle,
  role: ROLES.find((role) => role === row.role) ?? 'PLAYER',
  isBot: false,
  botLevel: null,
  isProgram: row.ownerId !== null,
  ownerId: row.erasedAt === null ? row.ownerId : null,
  isErased: row.erasedAt !== null,
  isImported: row.importedBy !== null,
});

const nobody = {
  namesake: null,
  nameLook: null,
  handle: null,
  role: 'PLAYER',
  isBot: false,
  botLevel: null,
  isProgram: false,
  ownerId: null,
  isErased: false,
  isImported: false,
} as const;

/** Stands for an id that a log holds and the players table does not. */
export const missingPlayer = (id: string): Player => ({ ...nobody, id, name: ERASED_NAME, isErased: true });

/** Bots have no rows. These ids are in the logs, so they can never change. */
const BOT_NAMES = {
  renard: 'Renard',
  hibou: 'Hibou',
  loutre: 'Loutre',
  lynx: 'Lynx',
  heron: 'Héron',
  blaireau: 'Blaireau',
  marmotte: 'Marmotte',
  ecureuil: 'Écureuil',
};

const BOTS = new Map<string, Player>(
  BOT_LEVELS.flatMap((botLevel) =>
    Object.entries(BOT_NAMES).map(([key, name]) => {
      const id = `bot-${botLevel.toLowerCase()}-${key}`;
      return [id, { ...nobody, id, name, isBot: true, botLevel }] as const;
    }),
  ),
);

export const botWithId = (id: string): Player | undefined => BOTS.get(id);

/** A bot of that level whose name nobody at the table has. The first one if all eight are there. */
export function nextBotId(level: BotLevel, seated: readonly (string | null)[]): string {
  const taken = new Set(seated.map((id) => BOTS.get(id ?? '')?.name));
  const free = [...BOTS.values()].find((bot) => bot.botLevel === level && !taken.has(bot.name));
  return free?.id ?? `bot-${level.toLowerCase()}-renard`;
}

export const newPlayerRow = ({ now, random }: World, name: string) => ({
  id: random.id(),
  ...nameColumns(name),
  commandKey: random.hex(16),
  createdAt: new Date(now()),
});
