// What a part of the simulation is written with.
export * from './crowd';
export { needed } from './draw';
export * from './durations';
export {
  attending,
  isKept,
  isSlow,
  isUnfinished,
  type LoggedGame,
  type LoggedSeat,
  seatIn,
  totalOf,
} from './logged-game';
export * from './part';
export * from './results';
export { isSealed, overseers, setOpenings, siblingsOf } from './secrecy';
export * from './tables';
export { damaged } from './upheavals';
export { tablesHolding } from './writes';
