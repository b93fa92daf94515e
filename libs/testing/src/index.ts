export * from './client';
export * from './database';
export * from './process';
export * from './raw-socket';
export * from './seat';
export * from './server';
export * from './socket';
