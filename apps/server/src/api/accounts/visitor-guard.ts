import { Refused } from '@papayoo/guard';
import { defaultFieldResolver, type GraphQLFieldResolver, type GraphQLSchema } from 'graphql';
import { Extensions } from 'type-graphql';
import type { Context } from '../context';

type Resolve = GraphQLFieldResolver<unknown, Context>;

/** Marks a root field that a members-only site leaves open, because it leads in and shows nothing of the members. */
export const ForVisitors = () => Extensions({ forVisitors: true });

export const isShutOut = async ({ caller, services }: Pick<Context, 'caller' | 'services'>): Promise<boolean> =>
  caller === null && (await services.accounts.admission.current()) === 'MEMBERS_ONLY';

async function checkMayLook(context: Context): Promise<void> {
  if (!(await isShutOut(context))) return;
  const message =
    'This site is for its members only. Send the token of your account, or ask an admin for an invitation.';
  throw new Refused('UNAUTHENTICATED', message, { reason: 'MEMBERS_ONLY' });
}

const guarded =
  (resolve: Resolve): Resolve =>
  (root, args, context, info) =>
    context.caller
      ? resolve(root, args, context, info)
      : checkMayLook(context).then(() => resolve(root, args, context, info));

/** On a members-only site, has every root field that is not marked refuse an anonymous caller. */
export function guardVisitors(schema: GraphQLSchema): void {
  for (const type of [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()]) {
    const entry = type === schema.getSubscriptionType() ? 'subscribe' : 'resolve';
    for (const field of Object.values(type?.getFields() ?? {})) {
      if (field.extensions['forVisitors'] !== true) field[entry] = guarded(field[entry] ?? defaultFieldResolver);
    }
  }
}
