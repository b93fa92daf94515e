import { defineMessages } from '../language';

export const refusals = defineMessages({
  en: {
    GROUP_LINK_ENDED: 'This link leads to no group. Ask a member for the new one.',
    LINES_HAVE_MET: 'Those two have played together, so they are two people.',
    groupMembers: 'A group has {max} members at most.',
    seasonOrganisers: 'A group has {max} organisers at most.',
    groupSeasons: 'A group has {max} seasons at most.',
    rosterLines: 'At most {max} people can be added by hand. Erase some names first.',
    groupEvents: 'This group has had as many changes as are allowed.',
  },
  fr: {
    GROUP_LINK_ENDED: 'Ce lien ne mène à aucun groupe. Demandez le nouveau à un membre.',
    LINES_HAVE_MET: 'Ces deux noms ont joué ensemble : ce sont deux personnes.',
    groupMembers: 'Un groupe compte au plus {max} membres.',
    seasonOrganisers: 'Un groupe compte au plus {max} organisateurs.',
    groupSeasons: 'Un groupe compte au plus {max} saisons.',
    rosterLines: 'On peut ajouter au plus {max} personnes à la main. Effacez d’abord des noms.',
    groupEvents: 'Ce groupe a atteint le nombre de modifications permis.',
  },
});
