import { expect, it } from 'vitest';
import { namingGame } from './http';

const gameId = '0123456789abcdef';

it.each([
  ['/graphql', { gameId }, `/graphql?game=${gameId}`],
  ['/graphql', { input: { gameId } }, `/graphql?game=${gameId}`],
  ['/graphql?club=1', { gameId }, `/graphql?club=1&game=${gameId}`],
  ['/graphql', { gameId: 'a&b=c' }, '/graphql'],
  ['/graphql', { input: null }, '/graphql'],
  ['/graphql', undefined, '/graphql'],
])('a request to %s with %j goes to %s', (url, variables, named) => {
  expect(namingGame(url, variables)).toBe(named);
});
