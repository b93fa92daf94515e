export type { AdminEntry, Deed } from './admin-log';
export { SITE_CHANGED } from './base';
export type { FirstRun } from './first-run';
export * from './site';
export type { Status, Trouble } from './status';
export type { TaskFailure, TaskState } from './task';
export type { TextChanges, Texts } from './texts';
