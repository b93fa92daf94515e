import { playGame, PLAYERS } from '@papayoo/bots';
import { describe, expect, it } from 'vitest';
import { colluder } from '../../bench/players';
import { chancesIn } from './chance';
import { weigh } from './signals';

const PAIR = ['p1', 'p2'];
const gamesOf = (players) =>
  Array.from({ length: 20 }, (_, seed) => playGame(players, seed, { rounds: 4, passing: 'ROTATING' }).events);
const weighed = (games) =>
  weigh(
    games.flatMap((events, index) => chancesIn(`${index}`, events, PAIR)),
    PAIR,
  );

describe('the signals', () => {
  const { normal, random } = PLAYERS;
  const favours = ['discards', 'tricks', 'écarts'];
  const crooked = gamesOf([colluder(normal, 2, 1, favours), colluder(normal, 1, 1, favours), normal, normal]);

  it('flag two who help each other, and link to the very moves', () => {
    const { flagged, signals } = weighed(crooked);
    expect([flagged, ...signals.map(({ raised }) => raised)]).toEqual([true, true, true, true]);
    expect(signals[0].plays).toHaveLength(20);
    for (const { gameId, seq, seat, cards } of signals[0].plays) {
      expect(crooked[gameId][seq - 1]).toMatchObject({ type: 'CardPlayed', seat, card: cards[0] });
    }
  });

  it('do not take two weak friends, side by side among strong players, for cheats', () => {
    const { flagged, score } = weighed(gamesOf([random, random, normal, normal]));
    expect([flagged, typeof score]).toEqual([false, 'number']);
  });

  it.each(['STAND_IN', 'CLOCK'])('leave out the moves of a %s', (actor) => {
    const { score, signals } = weighed(crooked.map((events) => events.map((event) => ({ ...event, actor }))));
    expect([score, ...signals.map(({ toPartner }) => toPartner.chances)]).toEqual([null, 0, 0, 0]);
  });
});
