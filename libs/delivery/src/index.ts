export * from './address';
export * from './outbox';
export * from './post';
export * from './retry';
