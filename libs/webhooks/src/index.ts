export { KEPT_DAYS, type Pause, type Topic, WEBHOOKS_CHANGED } from './base';
export { answersOf, type DeliveryStatus, type KeptAnswer } from './deliveries';
export type { WebhookChanges } from './registry';
export * from './webhooks';
