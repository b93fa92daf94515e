import { type Part, personWith } from '../../../simulation';
import { seasons } from '../../tournaments/simulation/evening';
import { groups, learnOrganisers } from './group';
import { MEMBERSHIP } from './membership';
import { checkTallies, PLAY } from './play';
import { ROSTER } from './roster';
import { SEASONS } from './seasons';

export const part: Part = {
  actions: { ...MEMBERSHIP, ...ROSTER, ...PLAY, ...SEASONS },
  laws: [learnOrganisers, checkTallies],
  readings: (sim) => [
    ...groups(sim).flatMap(({ id, founderId, firstLink = '' }) => {
      const by = personWith(sim, founderId) ?? null;
      return [
        { field: 'group', args: { id }, by },
        { field: 'groupByLink', args: { inviteCode: firstLink }, by },
        { field: 'games', args: { first: 4, filter: { groupId: id } }, by },
      ];
    }),
    ...seasons(sim).map(({ id }) => ({ field: 'season', args: { id } })),
  ],
  streams: { group_events: 'group_id' },
  end: learnOrganisers,
};
