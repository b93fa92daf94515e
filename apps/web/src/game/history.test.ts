import { framesOf, playerSight, viewEvent, viewState } from '@papayoo/engine';
import { simulate } from '@papayoo/engine/testing';
import { describe, expect, it } from 'vitest';
import { arrivalOf } from './arrival';
import { extend, NO_HISTORY } from './history';

/** Each event as a live feed gives it: filtered by what the player may see at that moment. */
function feedOf(events, playerId) {
  const frames = framesOf(events);
  return events.map((event, index) => {
    const { seats, passOffset } = frames[index];
    const opened = event.type === 'RoundScored' && {
      round: event.round,
      dealt: seats.map((seat) => seat.dealt),
      passed: passOffset === 0 ? [] : seats.map((seat) => seat.passed),
    };
    const shown = viewEvent(event, playerSight(frames[index], playerId));
    return { seq: event.seq, hash: `hash ${event.seq}`, event: shown, ...(opened && { opened }) };
  });
}

describe('a game’s history in the browser', () => {
  it.each([
    { seatCount: 3, passing: 'ROTATING', playerId: 'p1' },
    { seatCount: 5, passing: 'LEFT', playerId: null },
    { seatCount: 8, passing: 'NONE', playerId: 'p1' },
  ])('is at every round’s end what a fresh read would give: %o', ({ playerId, ...setup }) => {
    const { events } = simulate({ seed: 7, setup: { ...setup, rounds: 3 } });
    const truth = framesOf(events);
    let history = NO_HISTORY;
    for (const arrival of feedOf(events, playerId)) {
      history = extend(history, [arrival]);
      if (!['RoundScored', 'CardsDealt'].includes(arrival.event.type)) continue;
      const sight = playerSight(truth[arrival.seq - 1], playerId);
      expect(history.events).toEqual(events.slice(0, arrival.seq).map((event) => viewEvent(event, sight)));
      expect(history.frames).toEqual(truth.slice(0, arrival.seq).map((frame) => viewState(frame, sight)));
    }
    expect(history.frames.at(-1).phase).toBe('FINISHED');
  });

  const feed = feedOf(simulate({ seed: 1 }).events, 'p1');

  it('skips an event that it holds already, and refuses a gap', () => {
    const history = extend(NO_HISTORY, feed.slice(0, 20));
    expect(extend(history, feed.slice(15, 20))).toBe(history);
    expect(extend(history, feed.slice(15, 25)).events).toHaveLength(25);
    expect(() => extend(history, [feed[21]])).toThrow('Event 22 came after event 20');
  });

  it('counts an event of an unknown type, and lets it change nothing else', () => {
    const history = extend(NO_HISTORY, feed.slice(0, 20));
    const unknown = { type: 'ToastRaised', seq: 21, at: '2027-01-01T00:00:00Z', actor: 'PLAYER', hash: 'ab' };
    const { events, frames } = extend(history, [arrivalOf(unknown)]);
    expect(events[20]).toBeNull();
    expect(frames[20]).toEqual({ ...frames[19], seq: 21 });
  });
});
