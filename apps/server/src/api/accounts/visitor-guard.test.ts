import 'reflect-metadata';
import { hasPostgres, openTable, startTestServer } from '@papayoo/testing';
import {
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isNonNullType,
} from 'graphql';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { createGamePreviews } from '../../game-preview';
import { buildApiSchema } from '../schema';

/** A field joins this list only if it leads in, and shows nothing of the members. */
const OPEN = [
  ...['account', 'link', 'me', 'privacy', 'service', 'signingKeys', 'site'],
  ...['redeemLink', 'signIn', 'signInAsGuest', 'signInWithCode'],
  'answer',
];

const SCALARS = { Int: '1', Float: '1', Boolean: 'true', DateTime: '"2030-01-01T00:00:00Z"' };
const required = (inputs) =>
  inputs.flatMap(({ name, type }) => (isNonNullType(type) ? `${name}: ${sample(type)}` : []));

function sample(wrapped) {
  const type = getNullableType(wrapped);
  if (isListType(type)) return '[]';
  if (isEnumType(type)) return type.getValues()[0].name;
  if (isInputObjectType(type)) return `{${required(Object.values(type.getFields()))}}`;
  return SCALARS[type.name] ?? '"S1"';
}

function callOf({ name, args, type }) {
  const given = required(args).join();
  return `{ ${name}${given && `(${given})`} ${isLeafType(getNamedType(type)) ? '' : '{ __typename }'} }`;
}

let server, ada, gameId;
beforeAll(async () => {
  server = await startTestServer();
  ada = await server.guest('Ada');
  gameId = await openTable(ada, { bots: 0, visibility: 'PUBLIC' });
});
afterAll(() => server.close());

const admit = (admission, by = server) => by.services.accounts.admission.set(admission, async () => undefined);
const GAME = () => `{ game(id: "${gameId}") { id } }`;

it('a members-only site refuses a visitor every field of the schema but the ways in', async () => {
  await admit('MEMBERS_ONLY');
  const schema = buildApiSchema();
  const socket = server.anonymous.socket();
  onTestFinished(socket.drop);
  const answered = [];
  for (const kind of ['query', 'mutation', 'subscription'] as const) {
    for (const field of Object.values(schema.getRootType(kind).getFields())) {
      const { errors } = await socket.send(`${kind} ${callOf(field)}`);
      if (errors?.[0].extensions.reason !== 'MEMBERS_ONLY') answered.push(field.name);
    }
  }
  expect(answered.sort()).toEqual(OPEN.toSorted());
  expect(await server.anonymous.codeOf(GAME())).toBe('UNAUTHENTICATED');
  expect(await ada.codeOf(GAME())).toBe('OK');

  const followed = socket.subscribe('subscription ($query: String!) { answer(query: $query) }', { query: GAME() });
  expect(JSON.parse(await followed.until(Boolean)).errors[0].extensions.reason).toBe('MEMBERS_ONLY');
});

it('sign-up by invitation in the settings closes the site and its link previews, until an admin opens it', async () => {
  await admit('ANYONE');
  await server.restart({ invitationOnly: true });
  const seen = async () => [
    await server.anonymous.codeOf(GAME()),
    (await createGamePreviews(server.services)(gameId, 'en')).title,
  ];
  expect(await seen()).toEqual(['UNAUTHENTICATED', 'A game of Papayoo']);
  await expect(admit('ANYONE')).rejects.toThrow('PAPAYOO_SIGN_UP');
  await admit('VISITORS_WATCH');
  expect(await seen()).toEqual(['OK', expect.stringContaining('Ada')]);
  expect(await server.anonymous.codeOf('mutation { signInAsGuest(name: "Eve") { token } }')).toBe('FORBIDDEN');
  await server.restart();
});

it.skipIf(!hasPostgres)('a visitor who is watching on another server is sent away as the site closes', async () => {
  const first = await startTestServer({ database: 'postgres' });
  const second = await startTestServer({ place: first.place });
  onTestFinished(() => second.close().then(first.close));
  const socket = second.anonymous.socket();
  onTestFinished(socket.drop);
  const lobby = socket.subscribe('subscription { lobby { __typename } }');
  await lobby.until(Boolean);
  await admit('MEMBERS_ONLY', first);
  await expect(lobby.all()).rejects.toThrow('for its members only');
});
