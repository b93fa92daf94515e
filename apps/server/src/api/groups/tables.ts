import { type Holding, impersonal, personal, rowsOf, type TableDeclarations } from '@papayoo/store';

const GROUPS: Holding = {
  en: {
    title: 'Groups',
    what: 'The groups that you are in, your name on their rosters, your results there, and the names that you type.',
    seenBy: 'The members of the group. Whoever has the link of one of its seasons sees the names in its standings.',
    kept: 'Your name, until you or an organiser erases it. Names that you typed for others stay while the group has an organiser. The results stay for as long as the site exists.',
  },
  fr: {
    title: 'Les groupes',
    what: 'Les groupes dont vous faites partie, votre nom sur leur liste, vos résultats, et les noms que vous y saisissez.',
    seenBy: 'Les membres du groupe. Quiconque a le lien d’une de ses saisons voit les noms de son classement.',
    kept: 'Votre nom, jusqu’à son effacement par vous ou par l’organisation. Les noms saisis pour d’autres restent tant que quelqu’un organise le groupe. Les résultats restent tant que le site existe.',
  },
};

const THEIR_GROUPS = 'SELECT group_id FROM group_members WHERE player_id = $1';

export const TABLES: TableDeclarations = {
  group_events: personal('LOG', GROUPS, {
    where: rowsOf('author_id'),
    columns: 'type, at',
    privateColumns: 'group_id',
  }),
  groups: personal('SIDE', GROUPS, { where: `id IN (${THEIR_GROUPS})`, columns: 'name' }),
  seasons: personal('SIDE', GROUPS, { where: `group_id IN (${THEIR_GROUPS} AND organises)`, columns: 'name' }),
  group_members: personal('READ_MODEL', GROUPS, {
    where: rowsOf('player_id'),
    columns: 'organises',
    privateColumns: 'group_id',
  }),
  group_lines: personal('SIDE', GROUPS, {
    where: rowsOf('player_id', 'author_id'),
    columns: 'number, name',
    privateColumns: 'group_id',
  }),
  group_places: personal('SIDE', GROUPS, {
    where: rowsOf('player_id'),
    columns: 'kind, at, line',
    privateColumns: 'group_id, id',
  }),
  group_activities: impersonal('SIDE'),
  // Its standings repeat, by account, what tournament_players and group_places give.
  group_evenings: personal('READ_MODEL', GROUPS, null),
  group_results: impersonal('READ_MODEL'),
  group_totals: impersonal('READ_MODEL'),
  group_meetings: impersonal('READ_MODEL'),
};
