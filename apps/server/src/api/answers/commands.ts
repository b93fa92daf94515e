import { defaultFieldResolver, type GraphQLSchema } from 'graphql';
import { Extensions } from 'type-graphql';
import type { Context } from '../context';

/** The topic of the wake-up that a mutation succeeded. Its key is the caller's id, or empty. */
export const COMMAND_RAN = 'command';

/** These come all the time, and change only a game or its chat, which have wake-ups of their own. */
const AT_THE_TABLE = new Set(['playCard', 'passCards', 'addEntropy', 'sendChat']);

/** Marks any other mutation that comes all the time, and changes no answer or sends a wake-up of its own. */
export const Unannounced = () => Extensions({ unannounced: true });

/** What someone does on one device then shows on all their open pages, whatever it changed. */
export function announceCommands(schema: GraphQLSchema): void {
  for (const field of Object.values(schema.getMutationType()?.getFields() ?? {})) {
    if (AT_THE_TABLE.has(field.name) || field.extensions['unannounced'] === true) continue;
    const resolve = field.resolve ?? defaultFieldResolver;
    field.resolve = async (root, args, context: Context, info) => {
      const result: unknown = await resolve(root, args, context, info);
      context.services.database.wakeups.send(COMMAND_RAN, context.caller?.id ?? '');
      return result;
    };
  }
}
