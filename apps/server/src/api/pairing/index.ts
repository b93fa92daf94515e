import { createPairing, type Pairing } from '@papayoo/pairing';
import { defineCapability } from '../../capability';
import { QueueResolver } from './queue';
import { TABLES } from './tables';

declare module '../../capability' {
  interface CapabilityServices {
    readonly pairing: Pairing;
  }
}

export const pairing = defineCapability({
  name: 'pairing',
  needs: ['ratings'],
  resolvers: [QueueResolver],
  tables: TABLES,
  limits: ['queuedPlayers'],

  start: (core) => createPairing({ ...core, limitOpenGames: core.settings.rateLimit }),
  hears: ({ dropTicket }) => ({ suspension: dropTicket }),
  jobs: ({ job }) => [job],
});
