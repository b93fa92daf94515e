export { lastAddress } from './last-address';
export { buildApiSchema } from './api/schema';
export { makeAdminLink } from './admin-link';
export * from './serve';
export { type Services, startServices } from './services';
export * from './settings';
export { createLogger } from './monitoring/logger';
export { CannotListen } from './transport/http/port';
export { backUpBeforeMigrating } from './upgrade-backup';
