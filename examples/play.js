// Plays one game against three bots: node examples/play.js [URL]
// Outside this repository, first run: npm install graphql graphql-ws ws
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';

const root = process.argv[2] ?? 'http://127.0.0.1:4000';
const credentials = {};

/** Sends an operation until its outcome is known. That is safe because every command carries its commandId. */
async function send(query, variables) {
  for (let attempt = 1; ; attempt++) {
    const { data, errors } = await fetch(`${root}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...credentials },
      body: JSON.stringify({ query, variables }),
    })
      .then((response) => response.json())
      .catch(() => ({ errors: [{ message: `Nothing answers at ${root}.`, extensions: { code: 'UNAVAILABLE' } }] }));
    if (!errors) return data;

    const { code, retryAfterMs = 200 * attempt } = errors[0].extensions;
    const retry = ['UNAVAILABLE', 'INTERNAL_SERVER_ERROR', 'RATE_LIMITED'].includes(code);
    if (!retry || attempt === (credentials.authorization ? 30 : 1)) throw new Error(`${code}: ${errors[0].message}`);
    await sleep(retryAfterMs);
  }
}

const { signInAsGuest } = await send('mutation { signInAsGuest(name: "Example") { token } }');
credentials.authorization = `Bearer ${signInAsGuest.token}`;

const { createGame } = await send('mutation ($input: CreateGameInput!) { createGame(input: $input) { id } }', {
  input: { seatCount: 4, rounds: 1, commandId: randomUUID() },
});
const gameId = createGame.id;
console.log(`Watch at ${root}/games/${gameId}`);

// Entropy sent after the server has committed to its secret is what keeps it from choosing the deals.
await send(
  'mutation ($gameId: ID!, $entropy: String!, $commandId: ID) { addEntropy(gameId: $gameId, entropy: $entropy, commandId: $commandId) { seq } }',
  { gameId, entropy: randomUUID(), commandId: randomUUID() },
);
for (let seat = 2; seat <= 4; seat++) {
  await send('mutation ($gameId: ID!, $commandId: ID) { addBot(gameId: $gameId, commandId: $commandId) { id } }', {
    gameId,
    commandId: randomUUID(),
  });
}

/** Passes the last cards of the hand, or plays the first legal card. Returns the seq of the move. */
async function move({ seq, phase, round, mySeat, passCount, legalCards, seats }) {
  const input = { gameId, commandId: randomUUID() };
  const { receipt } =
    phase === 'PASSING'
      ? await send('mutation ($input: PassCardsInput!) { receipt: passCards(input: $input) { seq } }', {
          input: { ...input, cards: seats[mySeat - 1].hand.slice(-passCount), expectedRound: round },
        })
      : await send('mutation ($input: PlayCardInput!) { receipt: playCard(input: $input) { seq } }', {
          input: { ...input, card: legalCards[0], expectedSeq: seq },
        });
  return receipt.seq;
}

const EVENTS = `subscription ($gameId: ID!, $after: Int!) {
  gameEvents(gameId: $gameId, after: $after) {
    __typename
    seq
    ... on TrickWon { seat points }
    ... on GameFinished { totals winners }
    state { seq phase round mySeat waitingFor passCount legalCards seats { hand } }
  }
}`;

/** Every event once. graphql-ws would resubscribe with the first `after`, so its retries are off and this moves it on. */
async function* events() {
  const url = `${root.replace(/^http/, 'ws')}/graphql`;
  for (let after = 0, failures = 0; ; await sleep(200 * failures)) {
    const client = createClient({ url, webSocketImpl: WebSocket, connectionParams: credentials, retryAttempts: 0 });
    try {
      for await (const { data } of client.iterate({ query: EVENTS, variables: { gameId, after } })) {
        after = data.gameEvents.seq;
        failures = 0;
        yield data.gameEvents;
      }
      return;
    } catch (error) {
      // A list is the server's refusal. Anything else is a lost connection.
      const refused = Array.isArray(error) && error[0].extensions.code !== 'UNAVAILABLE';
      if (refused || ++failures === 30) throw error;
    }
  }
}

let lastMove = 0;
for await (const event of events()) {
  const { state } = event;
  if (event.__typename === 'TrickWon') console.log(`Seat ${event.seat} takes ${event.points}`);
  if (event.__typename === 'GameFinished')
    console.log(`Totals ${event.totals.join(' ')}, won by seat ${event.winners}`);
  // An event from before our last move still shows that move as owed.
  if (state.seq >= lastMove && state.waitingFor.includes(state.mySeat)) lastMove = await move(state);
}
