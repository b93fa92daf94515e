import 'reflect-metadata';
import { readFileSync } from 'node:fs';
import { buildSchema, getNamedType, getNullableType, isCompositeType, isListType, isObjectType } from 'graphql';
import { describe, expect, it } from 'vitest';
import { buildApiSchema } from './schema';

/** The lists that come whole. Each is here under the reason why it cannot grow, or why nothing of it is out of reach. */
const WHOLE = {
  'one for each seat, card, trick, round or deal of a game': `
    Audit.readModelDifferences AuditedMove.trick CardsDealt.hands CardsExchanged.received DealSet.deals
    DealSetStanding.deals DisputedGameSignals.plays Game.invitations Game.roundFacts Game.standings GameRatings.changes
    GameState.seats GameState.trick GameState.tricks LeagueReport.togetherness LogReport.failures MoveReview.alternatives
    OpenTable.players Review.rounds Review.summaries RoundFacts.seats RoundReview.moves RoundReview.summaries
    RoundScored.dealt RoundScored.passed RuledResult.standings Ruling.measures Subscription.invitationsChanged
    ScoreSheet.columns TournamentTable.entrants WonTrick.plays`,
  'one for each of a fixed set': `
    DailyMonth.days DealReport.spread LeagueReport.signals LogReport.checks LuckReport.counts MistakeMonth.kinds
    Privacy.holdings Profile.against Query.myMistakeKinds Group.records`,
  'held to a stated limit': `
    Game.noteWriters ReportEvidence.notes SharedReplay.people
    Query.webhooks WebhookDelivery.answers
    Account.apiTokens Audit.answers Case.entries Case.seats Company.seatRequests PlayerFile.openTables Query.backups
    Query.blockedPlayers Query.myPrograms Query.mySheetBackups ReportEvidence.chat ScoreSheet.entries SignUp.links
    Sitting.tables Tournament.entrants Tournament.nextSeating Tournament.penalties Tournament.sittings
    Tournament.standings Tournament.cancelledSittings CancelledSitting.tables TournamentTable.formerEntrants
    Group.members Group.seasons RosterLine.players NotificationSettings.devices`,
  'one for each person of a group, who are shown and compared all together': `
    Group.headToHead Group.myLines Group.roster Group.tally`,
  'one for each item of the request': `
    Query.readNameList Subscription.playersChanged`,
  'only what is in force or waiting now, all of it': `
    PlayerFile.suspensions Query.myInvitations Query.mySuspensions`,
  'released with no limit on its length, so it gives every item': `
    Query.mySeasons Query.signingKeys Season.organisers Season.standings Season.tournaments`,
  'a queue, of which answering the first brings the next': `
    Group.doubts Query.myRematchOffers Query.notices Subscription.noticesChanged`,
  'the most telling few, as a summary of what can be read elsewhere': `
    Group.openTables Group.underWay RosterDoubt.candidates DealReport.passes LeagueReport.weightiest Lobby.open Lobby.running Signal.plays SiteStatus.damaged
    SiteStatus.recentErrors Question.answers`,
};

/** These were in use as plain lists before they were paged, though the frozen release lacks them. */
const PLAIN = ['DealSet.playing', 'Query.siteLog'];

const fieldsOf = (schema) =>
  Object.values(schema.getTypeMap())
    .filter((type) => isObjectType(type) && !type.name.startsWith('__'))
    .flatMap((type) =>
      Object.values(type.getFields()).map((field) => ({ ...field, owner: type, path: `${type.name}.${field.name}` })),
    );

const takes = ({ args }, ...names) => args.some(({ name }) => names.includes(name));
const isPage = (type) => isObjectType(type) && 'nodes' in type.getFields();
const isList = ({ type }) => isListType(getNullableType(type)) && isCompositeType(getNamedType(type));
const pathsOf = (fields) => fields.map(({ path }) => path).sort();

describe('every list in the schema', () => {
  // A mutation's answer, or a subscription's, is not read a page at a time: the query that it stands for is.
  const fields = fieldsOf(buildApiSchema()).filter(({ owner }) => owner.name !== 'Mutation');
  const bare = fields.filter((field) => isList(field) && field.name !== 'nodes');
  const whole = Object.values(WHOLE).flatMap((paths) => paths.trim().split(/\s+/));
  const goesOn = (field) => takes(field, 'first', 'last') && takes(field, 'after', 'skip');

  it('can be read to its end, or is listed above as coming whole', () => {
    expect(pathsOf(bare.filter((field) => !goesOn(field)))).toEqual(whole.toSorted());
  });

  it('that gives `nodes` also gives `pageInfo`, and takes `first` and `after`', () => {
    const pages = fields.filter(({ type, owner }) => isPage(getNamedType(type)) && owner.name !== 'Subscription');
    const isSound = (field) =>
      takes(field, 'first') && takes(field, 'after') && 'pageInfo' in getNamedType(field.type).getFields();
    expect(pathsOf(pages)).toContain('Query.games');
    expect(pathsOf(pages.filter((field) => !isSound(field)))).toEqual([]);
  });

  it('that is paged gives `nodes` and `pageInfo`, unless it was released without them', () => {
    const released = pathsOf(fieldsOf(buildSchema(readFileSync('releases/0.2.0/schema.graphql', 'utf8'))));
    expect(pathsOf(bare.filter(goesOn)).filter((path) => !released.includes(path))).toEqual(PLAIN);
  });
});
