export { BOTS_AFTER_MS } from './choose';
export * from './pairing';
export { ENTROPY_SECONDS, TABLE_OPTIONS } from './seating';
export { GONE_AFTER_MS, QUEUE_CHANGED, type Ticket, type TicketStatus } from './tickets';
