import { createGroups, type Groups } from '@papayoo/groups';
import { defineCapability } from '../../capability';
import { ActivityResolver } from './activities';
import { GameGroupResolver, groupNamedIn } from './games';
import { SeasonGroupResolver } from './group';
import { MembershipResolver } from './membership';
import { RosterResolver } from './roster';
import { SeasonResolver } from './season';
import { TABLES } from './tables';

declare module '../../capability' {
  interface CapabilityServices {
    readonly groups: Groups;
  }
}

export const groups = defineCapability({
  name: 'groups',
  needs: ['sheets', 'tournaments', 'dealSets'],
  resolvers: [
    MembershipResolver,
    RosterResolver,
    ActivityResolver,
    SeasonResolver,
    SeasonGroupResolver,
    GameGroupResolver,
  ],
  tables: TABLES,
  limits: ['groupCommands', 'groupEvents', 'groupMembers', 'groupSeasons', 'rosterLines', 'seasonOrganisers'],

  start: createGroups,
  hears: ({ follower, erase }) => ({ results: [follower], erasure: erase }),
  answers: ({ idsOf }) => ({ circles: { namedIn: groupNamedIn, of: idsOf } }),
  connect({ sheetChanged, eveningChanged, seasons }, { sheets, tournaments }) {
    sheets.onChange(sheetChanged);
    tournaments.onChange(eveningChanged);
    tournaments.setSeasonKeeper(seasons.keeper);
  },
  jobs: ({ job }) => [job],

  async export({ copiesOf }, caller) {
    const copies = await copiesOf(caller.id);
    return copies.length === 0 ? {} : { copies_of_roster_names: copies };
  },
  async rebuild(service): Promise<Record<string, number>> {
    const group = await service.rebuild();
    return group === 0 ? {} : { group };
  },
  async audit(service, { fault }) {
    const count = await service.audit(fault);
    return count === 0 ? null : `Read ${count} ${count === 1 ? 'group' : 'groups'}.`;
  },
});
