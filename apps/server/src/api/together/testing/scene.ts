import { ask, type Client, type Variables } from '../../testing/scene';

export * from '../../moderation/testing/scene';

export const REPLAY = '{ id version step seat pointedCard pointedSeat leader { name } people { name } }';

/** Sends a mutation with these arguments, written out. */
export function send(client: Client, field: string, args: Variables, selection = ''): Promise<unknown> {
  const written = Object.entries(args).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
  return ask(client, `mutation { ${field}(${written.join(', ')}) ${selection} }`);
}

export const report = (client: Client, input: Variables) =>
  ask(client, 'mutation ($input: ReportInput!) { report(input: $input) { id } }', {
    input: { text: 'Rude.', ...input },
  });
