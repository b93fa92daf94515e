export type * from './database';
export { Prisma } from './generated/client';
export type * as Row from './generated/client';
