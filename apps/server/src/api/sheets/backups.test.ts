import { LIMITS } from '@papayoo/guard';
import { DATABASE_KINDS, startTestServer } from '@papayoo/testing';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const ID = 'a-sheet-of-a-family';
const SAVE =
  'mutation ($id: ID!, $names: [String!]!, $text: String!) { saveSheetBackup(id: $id, names: $names, text: $text) }';

const save = (client, changes = {}) => client.query(SAVE, { id: ID, names: ['Ada', ''], text: '{"v":1}', ...changes });
const erase = (client, id = ID) => client.query(`mutation { erased: eraseSheetBackup(id: "${id}") }`);
const read = (client) => client.query(`{ list: mySheetBackups { id names } one: sheetBackup(id: "${ID}") { text } }`);

describe.each(DATABASE_KINDS)("a sheet's backup on the %s database", (database) => {
  let server;
  beforeAll(async () => (server = await startTestServer({ database })));
  afterAll(() => server.close());

  it('is read, replaced and erased by its maker alone', async () => {
    const [ada, eve] = await Promise.all([server.guest('Ada'), server.guest('Eve')]);
    await save(ada);
    await save(ada, { text: '{"v":2}' });
    for (const other of [eve, server.admin]) {
      expect(await read(other)).toEqual({ list: [], one: null });
      expect(await erase(other)).toEqual({ erased: false });
    }
    await save(eve, { text: '{"v":3}' });
    await expect(read(server.anonymous)).rejects.toThrow('Sign in first');
    expect(await server.anonymous.query(`{ scoreSheet(id: "${ID}") { id } }`)).toEqual({ scoreSheet: null });

    expect(await read(ada)).toEqual({ list: [{ id: ID, names: ['Ada', ''] }], one: { text: '{"v":2}' } });
    expect(await erase(ada)).toEqual({ erased: true });
    expect(await read(ada)).toEqual({ list: [], one: null });
  });

  it('goes with an erased account', async () => {
    const ada = await server.guest('Ada');
    await save(ada);
    await ada.query('mutation { eraseAccount }');
    expect(await server.services.database.prisma.sheetBackup.count({ where: { playerId: ada.id } })).toBe(0);
  });

  it('keeps the last copy when the next is refused, and makes room when one is erased', async () => {
    const ada = await server.guest('Ada');
    await save(ada);
    await expect(save(ada, { text: '{' })).rejects.toThrow('must be JSON');
    await expect(save(ada, { text: `"${'é'.repeat(LIMITS.sheetBackupBytes / 2)}"` })).rejects.toThrow(
      'sheetBackupBytes',
    );
    expect((await read(ada)).one).toEqual({ text: '{"v":1}' });

    const row = (_, index) => ({ playerId: ada.id, sheetId: `${index}`, names: [], text: '0', savedAt: new Date(0) });
    await server.services.database.prisma.sheetBackup.createMany({
      data: Array.from({ length: LIMITS.sheetBackups - 1 }, row),
    });
    await save(ada, { text: '{"v":2}' });
    await expect(save(ada, { id: `${ID}-2` })).rejects.toThrow('sheetBackups');
    await erase(ada, '0');
    await save(ada, { id: `${ID}-2` });
  });
});
