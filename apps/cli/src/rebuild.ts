import { Command } from 'commander';
import { dataOption, withDatabase, withServices } from './database';
import { counted, progress } from './progress';

export function rebuildCommand(): Command {
  return new Command('rebuild')
    .description('Remake the read models from the logs, while the server runs or not')
    .addOption(dataOption())
    .action((_flags: unknown, command: Command) =>
      withDatabase(command, (database, settings, logger) =>
        withServices({ database, settings, logger }, async (services) => {
          const expected = await database.prisma.gameEvent.count({ where: { seq: 1 } });
          const onProgress = progress('Rebuilding', 'game');
          const { counts } = await services.rebuild((done) => onProgress(done, Math.max(done, expected)));
          const remade = Object.entries(counts).map(([noun, count]) => counted(count, noun));
          console.log(`Rebuilt the read models of ${new Intl.ListFormat('en-GB').format(remade)}.`);
          const damaged = (await services.damaged()).map(({ kind, id }) => `${kind} ${id}`.replace(/\p{C}/gu, '?'));
          if (damaged.length > 0) {
            throw new Error(`These have a damaged log, and were left as they were: ${damaged.join(', ')}.`);
          }
        }),
      ),
    );
}
