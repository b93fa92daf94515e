import { playDeal } from './arena/deal';
import { expertMove } from './expert';
import { pinnedMove } from './pinned';
import { appraise } from './review/appraise';

const JOBS = { expertMove, pinnedMove, appraise, playDeal };
export type Jobs = typeof JOBS;

/** What a worker thread runs. */
export default function work({ name, input }: { name: keyof Jobs; input: unknown[] }): unknown {
  return Reflect.apply(JOBS[name], undefined, input);
}
