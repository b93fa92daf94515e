export * from './luck';
export { firstMove } from './scenario';
export * from './simulation';
export * from './tables';
