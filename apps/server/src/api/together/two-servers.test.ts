import { hasPostgres, startTestServer } from '@papayoo/testing';
import { expect, it, onTestFinished } from 'vitest';
import { person, send, storeGame } from '../testing/scene';
import { REPLAY } from './testing/scene';

it.skipIf(!hasPostgres)(
  'a shared replay is one on every server, and a follower who reconnects is where it now stands',
  async () => {
    const here = await startTestServer();
    const there = await startTestServer({ place: here.place });
    onTestFinished(() => there.close().then(here.close));
    const [ada, bo] = [await person(here, 'Ada'), await person(there, 'Bo')];
    const gameId = await storeGame(here, [ada, bo]);
    const [{ id }, joined] = await Promise.all(
      [ada, bo].map((who) => send(who, 'startSharedReplay', { gameId, step: 10 }, REPLAY)),
    );
    expect(joined.id).toBe(id);
    const [leader, follower] = joined.leader.name === 'Ada' ? [ada, bo] : [bo, ada];
    const at = { gameId, id };
    const following = `subscription { sharedReplayChanged(gameId: "${gameId}", id: "${id}") ${REPLAY} }`;

    const first = follower.socket();
    const feed = first.subscribe(following);
    const chat = first.subscribe(`subscription { chatMessages(gameId: "${gameId}", room: "${id}") { text } }`);
    await feed.until(Boolean);
    await send(leader, 'moveSharedReplay', { ...at, step: 20, pointedSeat: 3 }, REPLAY);
    await send(leader, 'sendChat', { gameId, room: id, text: 'Look' }, '{ number }');
    expect(await feed.until(({ step }) => step === 20)).toMatchObject({ pointedSeat: 3 });
    expect(await chat.until(Boolean)).toEqual({ text: 'Look' });

    first.drop();
    await send(leader, 'moveSharedReplay', { ...at, step: 25 }, REPLAY);
    const second = follower.socket();
    onTestFinished(second.drop);
    expect(await second.subscribe(following).until(Boolean)).toMatchObject({ step: 25, people: { length: 2 } });
  },
);
