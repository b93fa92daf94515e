export { buildApiSchema } from './api/schema';
export * from './serve';
export { type Services, startServices } from './services';
export * from './settings';
export { createLog } from './transport/log';
export { CannotListen } from './transport/port';
