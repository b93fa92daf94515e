export * from './decode';
export * from './enact';
export type { Fault, FaultCode, FaultFacts } from './fault';
export * from './played-round';
export * from './read';
export * from './record';
export * from './write';
