import { playGame, PLAYERS } from '@papayoo/bots';
import { describe, expect, it } from 'vitest';
import { BEGINNERS, colluder } from '../../bench/players';
import { chancesIn } from './chance';
import { weigh } from './signals';

const PAIR = ['p1', 'p2'];
const gamesOf = (players, length, rounds = 4) =>
  Array.from({ length }, (_, seed) => playGame(players, seed, { rounds, passing: 'LEFT' }).events);
const weighed = (games) =>
  weigh(
    games.flatMap((events, index) => chancesIn(`${index}`, events, PAIR)),
    PAIR,
    '0',
  );

describe('the signals', () => {
  const { normal, random } = PLAYERS;
  const favours = ['discards', 'tricks', 'écarts'];
  const partners = [colluder(normal, 2, 1, favours), colluder(normal, 1, 1, favours)];
  const crooked = gamesOf([...partners, normal, normal], 3);

  it.each([3, 4, 5])('flag blatant partners in fixed seats at a table of %i within three games', (seats) => {
    expect(weighed(gamesOf([...partners, ...Array(seats - 2).fill(normal)], 3)).verdict).toBe('FOUND');
  });

  it('link to the very moves, with those that self-interest does not explain first', () => {
    const { weightiest } = weighed(crooked);
    expect(weightiest).toHaveLength(5);
    for (const { gameId, seq, seat, cards, suitsSelf, pointsSpared } of weightiest) {
      expect(crooked[gameId][seq - 1]).toMatchObject({ type: 'CardPlayed', seat, card: cards[0] });
      expect([suitsSelf, pointsSpared > 15]).toEqual([false, true]);
    }
  });

  it('clear honest neighbours only once they have played enough', () => {
    const honest = [normal, normal, normal, normal];
    expect(weighed(gamesOf(honest, 1, 1)).verdict).toBe('CANNOT_TELL');
    const games = gamesOf(honest, 20);
    // The second game gave them more chances to favour each other than the first.
    expect(weighed(games)).toMatchObject({ historyVerdict: 'NOT_FOUND', verdict: 'CANNOT_TELL' });
    expect(weighed(games.slice(1)).verdict).toBe('NOT_FOUND');
  });

  it('find one crooked game after eight honest ones, and show its plays', () => {
    const honest = gamesOf([normal, normal, normal, normal], 9).slice(1);
    const { verdict, disputedGame } = weighed([crooked[0], ...honest]);
    expect([verdict, disputedGame.verdict]).toEqual(['FOUND', 'FOUND']);
    expect(disputedGame.plays.map(({ gameId }) => gameId)).toEqual(Array(disputedGame.toPartner.favours).fill('0'));
  });

  it('let no honest past clear a disputed game in which nothing can be read', () => {
    expect(weighed([[], ...gamesOf([normal, normal, normal, normal], 20)])).toMatchObject({
      verdict: 'CANNOT_TELL',
      historyVerdict: 'NOT_FOUND',
    });
  });

  it.each([random, ...BEGINNERS].map((player, index) => [index, player]))(
    'do not take weak friends of kind %i for cheats',
    (_, weak) => {
      expect(weighed(gamesOf([weak, weak, normal, normal], 8)).flagged).toBe(false);
    },
  );

  it.each(['STAND_IN', 'CLOCK'])('cannot tell from the moves of a %s', (actor) => {
    const { verdict, score, signals } = weighed(crooked.map((events) => events.map((event) => ({ ...event, actor }))));
    expect([verdict, score, ...signals.map(({ toPartner }) => toPartner.chances)]).toEqual([
      'CANNOT_TELL',
      null,
      0,
      0,
      0,
    ]);
  });
});
