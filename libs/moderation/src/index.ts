export * from './moderation';
export type { Page, Paging } from './page';
export { makeAdminLink } from './staff/admin';
export type { ExplainedSuspension, RollFilter } from './staff/roll';
export type { StaffAction, StaffEntry, StaffLogFilter } from './staff/staff-log';
