import { readdirSync } from 'node:fs';
import { LIMITS, REFUSAL_CODES, REFUSAL_REASONS } from '@papayoo/guard';
import { expect, it } from 'vitest';

const SOURCE = new URL('../', import.meta.url);

/** No screen can meet these, or they are refused as a bad value and not as a limit. */
const NEVER_SHOWN = [
  ...['CURSOR_LOST', 'pageSize', 'eventsPage', 'feedsByCaller', 'feedPlayers', 'feedDebts'],
  ...['activityInGame', 'dealsInChallenge', 'challengeHours'],
];

it.each(['en', 'fr'])('has words in %s for every code, reason and limit', async (language) => {
  const files = readdirSync(SOURCE, { recursive: true }).filter((name) => name.endsWith('refusal-messages.ts'));
  const tables = (await Promise.all(files.map((name) => import(new URL(name, SOURCE).pathname)))).flatMap(
    Object.values,
  );
  const keys = [REFUSAL_CODES, REFUSAL_REASONS, LIMITS].flatMap(Object.keys);
  expect(keys.filter((key) => !tables.some((table) => table[language]?.[key]))).toEqual(NEVER_SHOWN);
});
