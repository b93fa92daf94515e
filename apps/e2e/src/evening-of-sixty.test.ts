import { readFileSync } from 'node:fs';
import { createTournament, IS_LONG_RUN, playSeat, startTestServer, tell } from '@papayoo/testing';
import { parse, print } from 'graphql';
import { expect, it, onTestFinished } from 'vitest';

/** What the tournament's page asks at each change. */
const PAGE = print(
  parse(
    readFileSync(new URL('../../web/src/tournaments/tournaments.graphql', import.meta.url), 'utf8'),
  ).definitions.find(({ name }) => name.value === 'Tournament'),
);

it(
  'sixty people behind one address enter, follow and play an evening within the default limits',
  { timeout: 300_000 },
  async () => {
    const server = await startTestServer({ rateLimit: true });
    onTestFinished(() => server.close());
    const olga = await server.guest('Olga');
    // A round has about sixty plays at any size of table, so larger tables make half as many.
    const tableSize = IS_LONG_RUN ? 4 : 8;
    const id = await createTournament(olga, { sittings: 1, tableSize, turnSeconds: 600, arrivalSeconds: 600 });
    const people = await Promise.all(Array.from({ length: 60 }, (_, index) => server.guest(`Player ${index}`)));
    await Promise.all(
      people.map((person) => person.query(`mutation { joinTournament(tournamentId: "${id}") { id } }`)),
    );

    async function attend(person) {
      const socket = person.socket();
      let playing;
      for await (const _ of socket.subscribe(`subscription { tournamentChanged(id: "${id}") }`)) {
        const { status, sittings, myEntrant, standings } = (await person.query(PAGE, { id })).tournament;
        const gameId = sittings[0]?.tables.find(({ entrants }) =>
          entrants.some(({ number }) => number === myEntrant.number),
        ).gameId;
        if (gameId)
          playing ??= person
            .query(`mutation { addEntropy(gameId: "${gameId}", entropy: "${person.id}") { seq } }`)
            .then(() => playSeat(person, gameId));
        if (status !== 'FINISHED') continue;
        await playing;
        socket.drop();
        return standings.filter(({ againstPar }) => againstPar !== null).length;
      }
    }
    const attending = Promise.all(people.map(attend));
    await tell(olga, id, 'startSitting');
    expect(await attending).toEqual(Array(60).fill(60));
  },
);
