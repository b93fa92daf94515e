import type { Capability } from '../slots';
import { lazyPart } from '../ui';
import { refusals } from './refusal-messages';

export const programs: Capability = {
  advanced: lazyPart(async () => ({ default: (await import('./my-programs')).MyPrograms })),
  profile: lazyPart(async () => ({ default: (await import('./program-owner')).ProgramOwner })),
  waitingRoom: lazyPart(async () => ({ default: (await import('./programs-online')).ProgramsOnline })),
  refusals,
};
