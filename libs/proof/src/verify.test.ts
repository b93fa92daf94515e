import { EVENT_TYPES } from '@papayoo/engine';
import { ARRANGED, EVERY_TABLE, luckOf, luckyChance, SECRET } from '@papayoo/engine/testing';
import { describe, expect, test } from 'vitest';
import { assuranceOf } from './assurance';
import { makeEvidence } from './evidence';
import { ratedVector } from './testing/round-vector';
import { FORGER, GAME, receiptFor, rechained, sealedBy, sealedGame, SERVER } from './testing/sealed-game';
import { verifyEvidence, verifyLog } from './verify';

const game = sealedGame({ seed: 1 });
const reportOn = (evidence, expected) => verifyEvidence(makeEvidence(evidence), expected).report;
const codesOf = (report) => report.failures.map(({ seq, code }) => [seq, code]);

describe('an honest game', () => {
  test('is proved at every table, whatever happens besides the cards', () => {
    const seen = new Set();
    for (const [seed, table] of [
      ...EVERY_TABLE,
      ...EVERY_TABLE,
      ...EVERY_TABLE.map((each) => ({ ...each, ...ARRANGED })),
      ...EVERY_TABLE.slice(0, 5).map((each) => ({ ...each, turnSeconds: 601, rated: false })),
    ].entries()) {
      const setup = { rounds: 2, turnSeconds: seed % 2 ? 30 : null, rated: seed % 7 === 1, ...table };
      const changedOptions = seed === 2 ? { turnSeconds: 60 } : undefined;
      const abandonAfter = seed % 5 ? Infinity : seed * 2 + 2;
      const played = sealedGame({ seed, setup, eventful: true, changedOptions, abandonAfter });
      const { report, events } = verifyEvidence(makeEvidence(played));
      expect(report.failures).toEqual([]);
      expect(report.verdict).toBe('PROVED');
      expect(events).toHaveLength(played.events.length);
      for (const { type, actor } of events) seen.add(type).add(actor);
    }
    expect([...seen].sort()).toEqual([...EVENT_TYPES, 'PLAYER', 'CLOCK', 'STAND_IN', 'SERVER'].sort());
  });

  test('is proved wherever chance seats a bot and the person whose entropy came with the last join', () => {
    const orders = new Set();
    for (let id = 0; id < 30; id++) {
      const { report, events } = verifyEvidence(ratedVector(`rated${id}`));
      expect([report.failures, report.lastEntropyBy]).toEqual([[], 'tom']);
      orders.add(String(events.find(({ type }) => type === 'SeatsDrawn').order));
    }
    expect(orders.size).toBe(6);
  });

  test('is reported check by check, with its key and the seats that added no entropy', () => {
    expect(reportOn(game)).toMatchObject({
      verdict: 'PROVED',
      firstBadSeq: null,
      ...GAME,
      checks: { COMMITMENT: 'PASSED', DEALS: 'UNPROVED', CHAIN: 'PASSED', SEAL: 'PASSED', KEPT: 'NOT_CHECKED' },
      counts: { events: 89, deals: 1, rolls: 1, moves: 64 },
      key: { keyId: SERVER.keyId, publicKey: SERVER.publicKey, trust: 'FILE_ONLY' },
      seats: [{ seat: 1, playerId: 'p1', name: 'Renard' }, { name: null }, {}, {}],
      seatsWithoutEntropy: [1, 2, 3, 4],
    });
  });

  test('names who added the last entropy, even if they left before the deal', () => {
    const { events } = sealedGame({ seed: 1, abandonAfter: 2 });
    const later = (type, data) => ({ ...events[1], type, data });
    const visit = [
      later('EntropyAdded', { seat: 1, digest: SECRET }),
      later('PlayerJoined', { seat: 2, playerId: 'ghost', bot: null }),
      later('EntropyAdded', { seat: 2, digest: SECRET }),
      later('PlayerLeft', { seat: 2, playerId: 'ghost', removed: false }),
    ];
    const visited = sealedBy(SERVER, rechained({ ...game, events: events.toSpliced(2, 0, ...visit) }));
    expect(reportOn(visited)).toMatchObject({ verdict: 'PROVED', lastEntropyBy: 'ghost', seatsWithoutEntropy: [2] });
  });

  test('passes only the checks that had something to check, and its deals only if a player added entropy', () => {
    const seen = new Set();
    for (let seed = 0; seed < 40; seed++) {
      const played = sealedGame({ seed, eventful: seed % 2 === 0, abandonAfter: seed < 30 ? 2 + seed : Infinity });
      const report = reportOn(played, { keys: [SERVER.publicKey] });
      const has = (...types) => played.events.some(({ type }) => types.includes(type));
      const drawn = has('EntropyAdded') ? 'PASSED' : 'UNPROVED';
      expect(report.checks).toMatchObject({
        DEALS: has('CardsDealt') ? drawn : 'NOT_CHECKED',
        ROLLS: has('DieRolled') ? drawn : 'NOT_CHECKED',
        MOVES: has('CardsPassed', 'CardPlayed') ? 'PASSED' : 'NOT_CHECKED',
        SCORES: has('TrickWon') ? 'PASSED' : 'NOT_CHECKED',
      });
      const assurance = assuranceOf(report, new Map([['p1', 'Renard']]));
      expect(assurance === 'WHOLE').toBe(has('EntropyAdded') && has('TrickWon'));
      seen.add(assurance);
    }
    expect([...seen].sort()).toEqual(['DEALS_UNPROVED', 'NOTHING_PLAYED', 'WHOLE']);
  });

  test('must be signed by one of the expected keys, when any is given', () => {
    expect(reportOn(game, { keys: [FORGER.publicKey, SERVER.publicKey] }).key.trust).toBe('EXPECTED');
    const resealed = reportOn(sealedBy(FORGER, game), { keys: [SERVER.publicKey] });
    expect(codesOf(resealed)).toEqual([[89, 'UNEXPECTED_KEY']]);
  });
});

describe('a game that is still running', () => {
  const log = { gameId: game.gameId, events: game.events.slice(0, 14), seal: null, secret: SECRET };

  test('is sound so far, given its secret, which the report does not hold', () => {
    const { report } = verifyLog(log);
    expect(report).toMatchObject({ verdict: 'RUNNING', checks: { MOVES: 'PASSED', SEAL: 'NOT_CHECKED' } });
    expect(JSON.stringify(report)).not.toContain(SECRET);
  });

  test.each([
    ['another secret', { secret: '00'.repeat(32) }, [1, 'WRONG_SECRET']],
    ['no secret', { secret: null }, [15, 'CUT_OFF']],
    ['a seal', { seal: game.seal }, [15, 'CUT_OFF']],
    ['half a command', { events: game.events.slice(0, 11) }, [12, 'CUT_OFF']],
  ])('fails with %s', (_, change, failure) => {
    expect(codesOf(verifyLog({ ...log, ...change }).report)).toEqual([failure]);
  });
});

describe('a game whose deal nothing vouches for', () => {
  const unsalted = { ...luckyChance(luckOf(2)), secret: null };
  const imported = sealedGame({
    seed: 2,
    chance: unsalted,
    setup: { deals: { from: 'RECORD' }, commitment: null, construction: null },
  });
  const source = { gameId: 'game0', round: 2, seq: 100 };
  const practice = sealedGame({
    seed: 2,
    chance: luckyChance(luckOf(2)),
    setup: { deals: { from: 'POSITION', ...source } },
  });

  test('is unproved if imported, even with the signature of an expected key', () => {
    const checks = { COMMITMENT: 'UNPROVED', DEALS: 'UNPROVED', ROLLS: 'UNPROVED', MOVES: 'PASSED', CHAIN: 'PASSED' };
    expect(reportOn(imported, { keys: [SERVER.publicKey] })).toMatchObject({ verdict: 'UNPROVED', checks });
    expect(reportOn({ ...imported, seal: null })).toMatchObject({ verdict: 'UNPROVED', key: null });
  });

  test('is unproved if it is a practice game, whose stand-ins may only make the opening moves', () => {
    const copiedUpTo = (last, again) =>
      practice.events.map((event) =>
        /^Card(sPassed|Played)$/.test(event.type) && (event.seq <= last || event.seq === again)
          ? { ...event, actor: 'STAND_IN' }
          : event,
      );
    const reportWith = (events) => reportOn(sealedBy(SERVER, rechained({ ...practice, events })));
    const checks = { COMMITMENT: 'PASSED', DEALS: 'UNPROVED', ROLLS: 'UNPROVED', SEAL: 'PASSED' };
    expect(reportWith(copiedUpTo(14))).toMatchObject({ verdict: 'UNPROVED', checks });
    expect(codesOf(reportWith(copiedUpTo(14, 16)))).toEqual([[16, 'NO_STAND_IN']]);
  });

  test('must still deal a real deck', () => {
    const events = structuredClone(imported.events);
    events[5].data.hands[0][0] = events[5].data.hands[1][0];
    expect(reportOn(rechained({ ...imported, events }, null)).firstBadSeq).toBe(6);
  });
});

describe('what a player kept', () => {
  const receipt = receiptFor(game.events[12]);

  test('is found in the game', () => {
    const { seq, hash, statement, signature } = receipt;
    const receipts = [receipt, { seq, hash }, { statement, signature }];
    expect(reportOn(game, { commitment: GAME.commitment, receipts })).toMatchObject({
      verdict: 'PROVED',
      checks: { KEPT: 'PASSED' },
      kept: { commitment: true, receipts: [true, false, true].map((signed) => ({ seq: 13, signed, ok: true })) },
    });
  });

  test('exposes a history that was rewritten within the rules and signed again with the real key', () => {
    const events = game.events.map((event) => (event.seq === 13 ? { ...event, command: null } : event));
    const rewritten = sealedBy(SERVER, rechained({ ...game, events }));
    expect(reportOn(rewritten).verdict).toBe('PROVED');
    const receipts = [receiptFor(game.events[6]), receipt];
    expect(codesOf(reportOn(rewritten, { receipts }))).toEqual([[13, 'RECEIPT_CONTRADICTED']]);
  });

  test('may be signed by an earlier key than the game, if that key is given', () => {
    const receipts = [receiptFor(game.events[12], FORGER)];
    expect(codesOf(reportOn(game, { receipts }))).toEqual([[null, 'RECEIPT_KEY_UNKNOWN']]);
    expect(reportOn(game, { receipts, keys: [SERVER.publicKey, FORGER.publicKey] }).verdict).toBe('PROVED');
  });

  const edited = (from, to) => ({ statement: receipt.statement.replace(from, to), signature: receipt.signature });
  test.each([
    [{ commitment: '00'.repeat(32) }, 1, 'OTHER_COMMITMENT'],
    [{ entropy: ['never sent'] }, null, 'ENTROPY_MISSING'],
    [{ receipts: [{}] }, null, 'RECEIPT_UNREADABLE'],
    [{ receipts: [{ ...receipt, seq: 14 }] }, null, 'RECEIPT_UNREADABLE'],
    [{ receipts: [edited('game1', 'game2')] }, null, 'RECEIPT_OTHER_GAME'],
    [{ receipts: [edited(/"card":"\w+"/, '"card":"P21"')] }, null, 'RECEIPT_FORGED'],
    [{ receipts: [{ seq: 900, hash: receipt.hash }] }, 900, 'RECEIPT_CONTRADICTED'],
  ])('fails when it does not fit, case %#', (kept, seq, code) => {
    expect(codesOf(reportOn(game, kept))).toEqual([[seq, code]]);
  });
});
