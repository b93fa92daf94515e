export * from './limits';
export * from './locks';
export type * from './logger';
export * from './rates';
export * from './refusal';
export * from './text';
export * from './traffic';
export * from './sender';
export * from './world';
