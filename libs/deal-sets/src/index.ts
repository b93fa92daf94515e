export * from './deal-sets';
export type { Playing } from './entering';
export type { FieldName, Unranked } from './entry';
export type { Month, MonthStanding } from './months';
export type { DealSet } from './set';
export type { Signal } from './signals';
export type { DealReport } from './spread';
export type { Outcome, OwnStanding } from './standings';
export { SET_GREW } from './set';
