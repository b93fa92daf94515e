import type { Accounts, Caller } from '@papayoo/accounts';
import type { Random } from '@papayoo/guard';
import type { Job } from '@papayoo/store';
import { createSeating } from './seating';
import { createTickets, QUEUE_CHANGED, type TicketOptions } from './tickets';

export interface PairingOptions extends TicketOptions {
  readonly random: Random;
  readonly accounts: Pick<Accounts, 'blocks'>;
}

export type Pairing = ReturnType<typeof createPairing>;

export function createPairing(options: PairingOptions) {
  const seat = createSeating(options);
  const dropTicket = (playerId: string) => options.database.prisma.pairingTicket.deleteMany({ where: { playerId } });

  // Each second while anyone waits, since waiting alone widens whom a player would sit with.
  const job: Job = { name: 'pairing', everyMs: 1000, idleMs: 10_000, wakeOn: [QUEUE_CHANGED], restMs: 100, run: seat };
  const tickets = createTickets(options);

  /** Seats the table itself, so that the answer names the game. */
  async function takeBots(caller: Caller) {
    await tickets.takeBots(caller);
    await seat();
    return tickets.read(caller.id);
  }

  return { ...tickets, takeBots, dropTicket, job };
}
