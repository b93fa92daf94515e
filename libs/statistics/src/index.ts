export { type Figures, type Opponents, PARTS_IN_POINT } from './figures';
export * from './statistics';
