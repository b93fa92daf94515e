// Run once for a release, after a build. It has the product make the files that every later release must still open.
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '@papayoo/store';
import { runPapayoo, spawnServer, type Visitor } from '@papayoo/testing';
import { freezeBrowser } from './browser';
import { freezeDealSets } from './deal-sets';
import { freezeDeliveries, PUSH_HOST } from './deliveries';
import { freezeOnlineSitting, freezeSeason } from './evenings';
import { freezeGames } from './games';
import { freezeGroup } from './groups';
import { freezeAccounts, freezeReports, freezeWaiting } from './people';
import { freezeRatings } from './ratings';
import { freezeSlowTable } from './slow';
import { ask, type KeptAnswer, type Stage } from './stage';
import { freezeTogether } from './together';

const { version } = JSON.parse(readFileSync(join(packageRoot(), 'package.json'), 'utf8')) as { version: string };
const folder = join(packageRoot(), 'releases', version);
if (existsSync(folder)) throw new Error(`${folder} exists, and a frozen release never changes. Raise the version.`);

const server = await spawnServer({ database: 'embedded', env: { PAPAYOO_PUSH_HOSTS: PUSH_HOST } });
const moderator = await server.guest('Moderator');
await server.admin.query(`mutation { setRole(playerId: "${moderator.id}", role: MODERATOR) { id } }`);
const questions: { who: Visitor; query: string }[] = [];
const stage: Stage = { server, moderator, keepAnswer: (who, query) => void questions.push({ who, query }) };

// What has a clock running comes last.
const season = await freezeSeason(stage);
const group = await freezeGroup(stage);
const accounts = await freezeAccounts(stage);
const reports = await freezeReports(stage);
await freezeTogether(stage);
await freezeDeliveries(stage);
await freezeSlowTable(stage);
const browser = await freezeBrowser(stage);
const games = await freezeGames(stage);
const dealSets = await freezeDealSets(stage);
const ratings = await freezeRatings(stage);
const sitting = await freezeOnlineSitting(stage);
const waiting = await freezeWaiting(stage);

const answers: KeptAnswer[] = [];
for (const { who, query } of questions) answers.push({ token: who.token, query, answer: await who.query(query) });
const facts = {
  frozenAt: new Date().toISOString(),
  signingKeys: await ask(server.anonymous, '{ signingKeys { publicKey } }'),
  ...games.facts,
  ...{ season, group, sitting, dealSets, ratings, accounts, reports, waiting, browser: browser.facts },
};

mkdirSync(folder, { recursive: true });
const backup = await runPapayoo(['backup', join(folder, 'database.jsonl.gz')], server.place);
if (backup.code !== 0) throw new Error(backup.err);
const write = (name: string, text: string) => writeFileSync(join(folder, name), text);
const writeJson = (name: string, value: unknown) => write(name, `${JSON.stringify(value, null, 2)}\n`);
writeJson('facts.json', facts);
writeJson('answers.json', answers);
writeJson('browser.json', browser.storage);
write('record.txt', games.record);
write('evidence.json', games.evidence);
copyFileSync(join(packageRoot(), 'schema.graphql'), join(folder, 'schema.graphql'));
await server.close();
// Some players are still waiting for a turn in the games that were stopped.
process.exit(0);
