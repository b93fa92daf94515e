import type { Services } from '@papayoo/server';
import { Command } from 'commander';
import { dataOption, withDatabase, withServices } from './database';
import { progress } from './progress';

async function auditAll({ audit }: Services): Promise<void> {
  const meters = new Map<string, ReturnType<typeof progress>>();
  let faults = 0;
  const lines = audit({
    fault(id, message) {
      faults++;
      // A tampered row can hold anything, and this goes to a terminal.
      console.log(`${id} ${message}`.replace(/\p{C}/gu, '?'));
    },
    progress(noun, done, total) {
      const meter = meters.get(noun) ?? progress('Auditing', noun);
      meters.set(noun, meter);
      meter(done, total);
    },
  });
  for await (const line of lines) console.log(line);
  if (faults > 0) {
    throw new Error(
      'A damaged log can only be restored from a backup. `papayoo rebuild` mends the read models. ' +
        "If the key is unexpected, give the server's own --data folder or signing key.",
    );
  }
}

export function auditCommand(): Command {
  return new Command('audit')
    .description("Verify every log in the database and its read models, and name each bad game's seq")
    .addOption(dataOption())
    .action((_flags: unknown, command: Command) =>
      withDatabase(command, (database, settings, logger) => withServices({ database, settings, logger }, auditAll)),
    );
}
