import { createDump, type Dump } from '@papayoo/dump';
import { defineCapability } from '../../capability';
import { DumpResolver } from './dump';

declare module '../../capability' {
  interface CapabilityServices {
    readonly dump: Dump;
  }
}

export const dump = defineCapability({
  name: 'dump',
  resolvers: [DumpResolver],
  tables: {},
  limits: ['dumps'],

  start: createDump,
});
