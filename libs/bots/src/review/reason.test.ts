import { beforeAll, describe, expect, it } from 'vitest';
import { startThreads } from '../pool/threads';
import { untruthsIn } from './testing/check-reason';
import { weakMoves } from './testing/weak-play';

describe('the reasons for weak players’ mistakes', () => {
  const mistakes = [];
  beforeAll(async () => {
    // A thread runs the search bundled, which is several times faster.
    const threads = startThreads(1);
    for (const { view, seat, cards } of weakMoves(1)) {
      const { reason, best, alternatives } = await threads.run('appraise', view, seat, cards);
      if (reason) mistakes.push({ view, seat, played: cards, better: best.cards, reason, alternatives });
      if (mistakes.length === 40) break;
    }
    await threads.close();
  });
  const ofKind = (code) => mistakes.find(({ reason }) => reason.code === code);

  it('are true of the position and of deals imagined afresh', () => {
    expect(mistakes.flatMap(untruthsIn)).toEqual([]);
    expect(new Set(mistakes.map(({ reason }) => reason.code)).size).toBeGreaterThan(5);
  });

  it('are each right answer’s own', () => {
    const others = mistakes.flatMap((mistake) =>
      mistake.alternatives
        .slice(1)
        .flatMap(({ cards, reason }) => (reason ? { ...mistake, better: cards, reason } : [])),
    );
    expect(others.length).toBeGreaterThan(10);
    expect(others.slice(0, 10).flatMap(untruthsIn)).toEqual([]);
  });

  it('are held to a check that finds a wrong card, a wrong figure and a wrong direction', () => {
    const high = ofKind('KEPT_HIGH_CARD');
    const changed = (mistake, changes) => untruthsIn({ ...mistake, reason: { ...mistake.reason, ...changes } });
    expect(changed(high, { card: high.played[0] })).toContain('only the move made keeps the card');
    expect(changed(high, { played: high.reason.played + 30 })).toEqual(['the figure for the move made']);
    const costly = ofKind('COSTLY_TRICK');
    expect(untruthsIn({ ...costly, played: costly.better, better: costly.played })).toContain(
      'the cost is greater after the move made',
    );
  });
});
