import type { Flags, Settings } from '@papayoo/server';
import { Option, type Command } from 'commander';

export const dataOption = (): Option =>
  new Option('--data <dir>', 'the folder of the embedded database, the signing key and the backups (default: ./data)');

/** The environment and the command's flags, checked. A bad flag is wrong usage, and a bad variable is refused input. */
export async function settingsOf(command: Command): Promise<Settings> {
  const { BadSettings, readSettings } = await import('@papayoo/server');
  try {
    return readSettings(process.env, command.opts<Flags>());
  } catch (error) {
    if (error instanceof BadSettings && /^--/m.test(error.message)) command.error(error.message, { exitCode: 2 });
    throw error;
  }
}
