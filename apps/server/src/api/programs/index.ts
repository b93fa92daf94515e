import { createPrograms, type Programs } from '@papayoo/programs';
import { defineCapability } from '../../capability';
import { ProgramResolver } from './programs';
import { TABLES } from './tables';

declare module '../../capability' {
  interface CapabilityServices {
    readonly programs: Programs;
  }
}

export const programs = defineCapability({
  name: 'programs',
  resolvers: [ProgramResolver],
  tables: TABLES,
  limits: ['programs'],

  start: createPrograms,
  hears: ({ noteOnline }) => ({ newsOpened: noteOnline }),
  answers: ({ seatRule }) => ({ seatRule }),
  jobs: ({ job }) => [job],
  close: ({ close }) => close(),
});
