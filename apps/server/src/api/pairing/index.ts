import { createPairing, type Pairing } from '@papayoo/pairing';
import { defineCapability } from '../../capability';
import { QueueResolver } from './queue';

declare module '../../capability' {
  interface CapabilityServices {
    readonly pairing: Pairing;
  }
}

export const pairing = defineCapability({
  name: 'pairing',
  needs: ['ratings'],
  resolvers: [QueueResolver],
  tables: { pairing_tickets: 'SIDE', pairing_tables: 'SIDE' },
  limits: ['queuedPlayers'],

  start: (core) => createPairing({ ...core, limitOpenGames: core.settings.rateLimit }),
  hears: ({ dropTicket }) => ({ suspension: dropTicket }),
  jobs: ({ job }) => [job],
});
