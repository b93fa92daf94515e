import 'reflect-metadata';
import { assertObjectType, type GraphQLSchema } from 'graphql';
import { buildSchemaSync } from 'type-graphql';
import { CAPABILITIES } from '../capabilities';
import { AccountResolver } from './accounts/account';
import { BlockResolver } from './accounts/blocks';
import { PlayersResolver } from './accounts/players';
import { guardScopes } from './accounts/scope-guard';
import { SessionResolver } from './accounts/sessions';
import { guardMutations } from './accounts/standing-guard';
import { AnswerResolver } from './answers/answer';
import { announceCommands } from './answers/commands';
import { guardVisitors } from './accounts/visitor-guard';
import { ErrorExtensions } from './error-extensions';
import { AllEventsResolver, attachFeedResolver } from './feeds/all-events';
import { NewsResolver } from './feeds/news';
import { TurnResolver } from './feeds/turns';
import { attachEventResolvers } from './games/event';
import { EVENT_CLASSES } from './games/event-classes';
import { FeedResolver } from './games/feed';
import { GameResolver } from './games/game';
import { RuledResultResolver } from './games/ruled-result';
import { ListingResolver } from './games/listing';
import { MoveResolver } from './games/moves';
import { resolvers as recordResolvers } from './records';
import { AttendanceResolver } from './tables/attendance';
import { ChatResolver } from './tables/chat';
import { TableLifeResolver } from './tables/table-life';
import { RematchOfferResolver } from './tables/rematch-offers';
import { InvitationResolver } from './tables/invitations';
import { HintResolver } from './tables/hint';
import { LatecomerResolver } from './tables/latecomers';
import { LobbyResolver } from './tables/lobby';
import { SlowTableResolver } from './tables/slow';

/** type-graphql insists on a pub-sub. Every subscription here is a reader with its own `subscribe`, and uses none. */
function noTopics(): never {
  throw new Error('Give the subscription a `subscribe` function, not topics');
}

const ROOTS = {
  Query: 'What can be read, over HTTP or a WebSocket. Seats, rounds and seq count from 1.',
  Mutation: 'What can be done. When the outcome is unknown, send a command again with the same commandId.',
  Subscription: 'What can be followed, over a WebSocket with the graphql-transport-ws protocol.',
};

function build(): GraphQLSchema {
  const schema = buildSchemaSync({
    resolvers: [
      SessionResolver,
      AccountResolver,
      PlayersResolver,
      BlockResolver,
      GameResolver,
      RuledResultResolver,
      ListingResolver,
      FeedResolver,
      MoveResolver,
      LobbyResolver,
      AttendanceResolver,
      SlowTableResolver,
      ChatResolver,
      TableLifeResolver,
      RematchOfferResolver,
      LatecomerResolver,
      HintResolver,
      InvitationResolver,
      TurnResolver,
      NewsResolver,
      AllEventsResolver,
      AnswerResolver,
      ...recordResolvers,
      ...CAPABILITIES.flatMap(({ resolvers }) => resolvers),
    ],
    orphanedTypes: [...EVENT_CLASSES, ErrorExtensions],
    pubSub: { publish: noTopics, subscribe: noTopics },
  });
  attachEventResolvers(schema);
  attachFeedResolver(schema);
  announceCommands(schema);
  guardMutations(schema);
  guardScopes(schema);
  guardVisitors(schema);
  // type-graphql has no way to describe the root types.
  for (const [name, description] of Object.entries(ROOTS))
    assertObjectType(schema.getType(name)).description = description;
  return schema;
}

let built: GraphQLSchema | undefined;

/** Resolvers hold no state, so one schema serves every server in a process. */
export const buildApiSchema = (): GraphQLSchema => (built ??= build());
