export * from './luck';
export { after, dealt, firstMove, play, playedUntil } from './scenario';
export * from './simulation';
export * from './tables';
