export type { Closure, Rights, SheetHost, SheetPlace } from './host';
export * from '@papayoo/sheets/rules';
export * from './sheets';
export type { SheetView, StampedEntry } from './view';
export { SHEET_GREW } from './stream';
