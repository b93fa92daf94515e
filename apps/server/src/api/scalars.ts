import { type Card, parseCard } from '@papayoo/engine';
import { GraphQLError, GraphQLScalarType, Kind, type ValueNode } from 'graphql';

export { GraphQLDateTime as DateTimeScalar } from 'graphql-scalars';

function readCard(value: unknown, literal?: ValueNode): Card {
  const card = typeof value === 'string' ? parseCard(value) : null;
  if (card) return card;
  throw new GraphQLError('That is not a card. Send S, H, D or C with 1 to 10, or P with 1 to 20, as in "S7".', {
    nodes: literal,
    extensions: { code: 'BAD_USER_INPUT' },
  });
}

export const CardScalar = new GraphQLScalarType({
  name: 'Card',
  description:
    'Suit letter and rank: S7, H10, D1, C4, P20. Input also takes lower case, rank first, and the symbols ♠♥♦♣.',
  parseValue: (value) => readCard(value),
  parseLiteral: (node) => readCard(node.kind === Kind.STRING ? node.value : null, node),
});
