export * from './limits';
export type * from './log';
export * from './rates';
export * from './refusal';
export * from './text';
export * from './traffic';
