import { createRatings, type Ratings } from '@papayoo/ratings';
import { defineCapability } from '../../capability';
import { GameRatingsResolver } from './game-ratings';
import { PersonalResolver } from './personal';
import { ProfileRatingResolver, RatingResolver } from './rating';
import { TABLES } from './tables';

declare module '../../capability' {
  interface CapabilityServices {
    readonly ratings: Ratings;
  }
}

export const ratings = defineCapability({
  name: 'ratings',
  resolvers: [RatingResolver, ProfileRatingResolver, GameRatingsResolver, PersonalResolver],
  tables: TABLES,

  start: createRatings,
  // An erased player's rating stays under the bare id, since other players' follow from it. Nobody is shown it.
  hears: ({ follower, erase }) => ({ results: [follower], erasure: erase }),
  answers: ({ seatRule }) => ({ seatRule }),
  jobs: ({ job }) => [job],

  export: async ({ wholeHistoryOf }, { id }) => ({ rating_history: await wholeHistoryOf(id) }),
  async rebuild({ rebuild }): Promise<Record<string, number>> {
    const rating = await rebuild();
    return rating > 0 ? { rating } : {};
  },
  audit: ({ audit }, { fault }) => audit(fault),
});
