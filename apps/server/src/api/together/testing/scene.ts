import { ask, type Client, type Variables } from '../../testing/scene';

export * from '../../moderation/testing/scene';

export const REPLAY = '{ id version step seat pointedCard pointedSeat leader { name } people { name } }';

export const report = (client: Client, input: Variables) =>
  ask(client, 'mutation ($input: ReportInput!) { report(input: $input) { id } }', {
    input: { text: 'Rude.', ...input },
  });
