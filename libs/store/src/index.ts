export type * from './database';
export * from './failure';
export { Prisma } from './generated/client';
export type * as Row from './generated/client';
export { readMigrations } from './migrations';
export * from './open';
export * from './package-root';
