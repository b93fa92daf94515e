import { shareOf, startTestServer } from '@papayoo/testing';
import {
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isNonNullType,
} from 'graphql';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { buildApiSchema } from '../schema';
import * as scene from './testing/scene';

const { ask, outcomeOf, person } = scene;

/** The least that each operation asks of its caller. A new operation needs a place here. */
const NEEDS = {
  NOTHING: `playersWaiting
    signInWithCode playersChanged
    account profile players service me link game games signingKeys signInAsGuest signIn redeemLink requestReview
    leaderboard
    dailyDeals nextDailyDeals dealSet dailyMonth myDailyStreak
    scoreSheet scoreSheetChanged shareScoreSheet recordRound cancelRound changeSheetEnd renameSheetPlayers
    tournament tournamentChanged season group groupByLink
    gameEvents lobby reviewProgress companyChanged
    sharedReplayChanged
    invitationsChanged programsOnline dump allEvents corrections
    site privacy answer`,
  SIGN_IN: `myRematchOffers myLastTakeDown
    blockPlayer unblockPlayer blockedPlayers createRecoveryCode
    mySuspensions case myCases notices myRecords chat register changePassword createApiToken revokeApiToken
    eraseAccount signOut signOutEverywhere createTransferLink replyToCase appealRuling acknowledgeNotices
    myMistakes myMistakeKinds myMistakeMonths myReviewCoverage answerMistake
    myRatingPreferences setRatingPreferences myRatingNotices acknowledgeRatingNotices myQueueTicket leaveQueue queueTicket
    myChallenges
    removeNote removeNoteWriter leaveSharedReplay
    withdrawSeatRequest
    myNotifications addPushSubscription removePushSubscription setNotificationChoices lookAtPage
    myTournaments mySeasons myGroups leaveGroup
    noticesChanged caseChanged chatMessages
    myTurns myNews myInvitations myPrograms eraseProgram
    myData mySheetBackups sheetBackup saveSheetBackup eraseSheetBackup`,
  GOOD_STANDING: `report
    rename passCards playCard disputeGame importGame setImportVisibility leaveGame reclaimSeat replaceAbsentPlayer vote
    resumeGame putTableAside leaveCards setPlaysForcedCards nudge sendChat revokeInviteCode renewInviteCode rematch createGame practiceGame joinGame addEntropy addBot
    addNote inviteNoteWriter startSharedReplay joinSharedReplay moveSharedReplay passLead answerQuestion
    joinQueue startWithBots
    createChallenge enterDealSet closeChallenge
    createTournament changeTournament setTournamentSeason joinTournament withdrawFromTournament readNameList addEntrant
    addEntrants renameEntrant releaseEntrant setAttendance givePenalty liftPenalty drawSeating startSitting endSitting
    deleteEntrant reseatSitting cancelSitting restoreSitting
    swapEntrants moveEntrant orderTable seatStandIn createSeason renameSeason becomeOrganiser removeOrganiser
    createGroup joinGroup renameGroup renewGroupLink removeGroupMember setGroupOrganiser addGroupSheet removeGroupSheet
    addGroupChallenge addRosterLines renameRosterLine claimRosterLine releaseRosterLine keepRosterLineApart
    mergeRosterLines splitRosterLine undoRosterChange enterRosterLines
    changeOptions startGame removePlayer cancelGame
    quitGame hint askForSeat declineSeatRequest giveSeat
    invitePlayer acceptInvitation declineInvitation withdrawInvitation createProgram declareProgram renewProgramToken`,
  MODERATOR:
    'audit cases waitingCases claimCase releaseCase addCaseNote writeToParties ruleOnCase decideAppeal caseQueue takeDownImport dealSetSignals',
  ADMIN: `playerFiles unfinishedTables staffLog setRole renamePlayer suspendPlayer liftSuspension cancelTable createResetLink
    createInvitation
    webhooks webhook createWebhook changeWebhook renewWebhookSecret removeWebhook testWebhook resendWebhookDeliveries
    backups siteLog signUp siteStatus firstRun startBackup downloadBackup downloadSigningKey noteSigningKeySaved
    setAdmission createSignUpLink withdrawSignUpLink startAudit changeSite exportPlayerData erasePlayer setGuestRetention`,
};
const LEVELS = Object.keys(NEEDS);
const rows = Object.values(NEEDS).flatMap((names, level) => names.split(/\s+/).map((name) => [name, level]));

/** How far each kind of caller gets, and what they are told beyond that. */
const CALLERS = {
  anonymous: { reach: 'NOTHING', told: 'UNAUTHENTICATED' },
  'suspended player': { reach: 'SIGN_IN', told: 'SUSPENDED', role: 'PLAYER', suspended: true },
  'suspended admin': { reach: 'SIGN_IN', told: 'SUSPENDED', role: 'ADMIN', suspended: true },
  player: { reach: 'GOOD_STANDING', told: 'ROLE_NEEDED', role: 'PLAYER' },
  moderator: { reach: 'MODERATOR', told: 'ROLE_NEEDED', role: 'MODERATOR' },
  admin: { reach: 'ADMIN', role: 'ADMIN' },
};
const GATES = new Set(['UNAUTHENTICATED', 'SUSPENDED', 'ROLE_NEEDED']);
const ENDS_SESSION = new Set(['signOut', 'signOutEverywhere', 'eraseAccount']);

const schema = buildApiSchema();
const operations = new Map(
  ['query', 'mutation', 'subscription'].flatMap((kind) =>
    Object.values(schema.getRootType(kind).getFields()).map((field) => [field.name, { kind, field }]),
  ),
);

const required = (fields) =>
  fields
    .filter(({ type, defaultValue }) => isNonNullType(type) && defaultValue === undefined)
    .map(({ name, type }) => `${name}: ${name === 'query' ? '"{ __typename }"' : anyValue(getNullableType(type))}`)
    .join(', ');

function anyValue(type) {
  if (isListType(type)) return '[]';
  if (isEnumType(type)) return type.getValues()[0].name;
  if (isInputObjectType(type)) return `{ ${required(Object.values(type.getFields()))} }`;
  return { Int: '3', Boolean: 'true', Card: '"S1"' }[type.name] ?? '"x"';
}

/** Well formed, and about nothing that exists: a role must be checked before the thing is looked for. */
function documentFor(name) {
  const { kind, field } = operations.get(name);
  const args = required(field.args);
  return `${kind} { ${name}${args && `(${args})`} ${isLeafType(getNamedType(field.type)) ? '' : '{ __typename }'} }`;
}

let server;
beforeAll(async () => {
  server = await startTestServer();
  // So that `allEvents` has something to send.
  await scene.storeGame(server, [await person(server, 'Someone')]);
});
afterAll(() => server.close());

async function callerLike({ role, suspended }) {
  if (!role) return server.anonymous;
  const caller = await person(server, 'Someone', role);
  const suspend = `mutation { suspendPlayer(playerId: "${caller.id}", hours: 1, reason: "Test.") { createdAt } }`;
  // The last admin cannot be suspended.
  if (suspended && role === 'ADMIN') await person(server, 'Another', role);
  if (suspended) await ask(server.admin, suspend);
  return caller;
}

const TRANSPORTS = { HTTP: (caller) => caller, 'the socket': (caller) => caller.socket() };

it('every operation has one row in the matrix', () => {
  expect(rows.map(([name]) => name).sort()).toEqual([...operations.keys()].sort());
});

describe.each(shareOf(Object.entries(TRANSPORTS)))('over %s', (transport, connect) => {
  it.each(Object.entries(CALLERS))('the %s reaches what the matrix says, and nothing more', async (_name, kind) => {
    const usual = connect(await callerLike(kind));
    const [expected, actual] = [{}, {}];
    for (const [name, level] of rows) {
      const isFeed = operations.get(name).kind === 'subscription';
      if (isFeed && transport === 'HTTP') continue;
      // Once let in, it says nothing until the caller has a turn.
      if (name === 'myTurns' && kind.role) continue;
      const client = ENDS_SESSION.has(name) ? connect(await callerLike(kind)) : usual;
      const attempt = isFeed ? client.subscribe(documentFor(name)).until(() => true) : client.query(documentFor(name));
      // Ending a session closes its socket, perhaps before the answer is out.
      const outcome = await outcomeOf(attempt).catch((error) => {
        if (ENDS_SESSION.has(name) && error.name === 'SocketClosed') return 'OK';
        throw error;
      });
      actual[name] = GATES.has(outcome) || /^(INTERNAL|GRAPHQL)/.test(outcome) ? outcome : 'let in';
      expected[name] = level <= LEVELS.indexOf(kind.reach) ? 'let in' : kind.told;
    }
    expect(actual).toEqual(expected);
  });

  const [role, sits, claim, none] = ['ROLE_NEEDED', 'SITS_IN_GAME', 'CLAIM_NEEDED', 'NOT_FOUND'];
  const WHO = ['complainant', 'seated admin', 'stranger', 'other moderator', 'other admin', 'holder'];
  const seen = (found) => found ?? Promise.reject({ extensions: { code: none } });
  const cancel = (who, id) => ask(who, `mutation { cancelTable(gameId: "${id}") }`);

  it.each([
    ['see the game', (who, id) => scene.gameOf(who, id, 'id').then(seen), ['OK', 'OK', none, none, none, 'OK']],
    ['see the case', (who, id) => scene.caseOf(who, id).then(seen), ['OK', 'OK', none, 'OK', 'OK', 'OK']],
    ['dispute', (who, id) => scene.dispute(who, id, { reason: 'IN_LEAGUE' }), ['OK', 'OK', none, none, none, none]],
    ['reply', (who, id) => scene.reply(who, id, 'Hello.'), ['OK', 'OK', none, none, none, none]],
    ['appeal', (who, id) => scene.appeal(who, id, 3), ['ALREADY_APPEALED', 'OK', none, none, none, none]],
    ['note', (who, id) => scene.note(who, id, 'Hm.'), [role, sits, role, 'OK', 'OK', 'OK']],
    ['claim', scene.claim, [role, sits, role, 'CLAIMED_BY_ANOTHER', 'CLAIMED_BY_ANOTHER', 'OK']],
    ['release', scene.release, [role, sits, role, claim, 'OK', claim]],
    ['audit', (who, id) => scene.auditOf(who, id, 'gameId'), [role, sits, role, claim, claim, 'OK']],
    ['write', (who, id) => scene.write(who, id, 'Hello.'), [role, sits, role, claim, claim, 'OK']],
    ['rule', scene.rule, [role, sits, role, claim, claim, 'OK']],
    [
      'decide the appeal',
      (who, id) => scene.decideAppeal(who, id, { ruling: 3 }),
      [role, sits, role, claim, claim, 'OK'],
    ],
    ['cancel the table', cancel, [role, sits, role, role, 'OK', role]],
  ])(
    'who may %s, in a private running game with a complaint and an appeal waiting',
    async (_deed, attempt, outcomes) => {
      const roles = ['PLAYER', 'ADMIN', 'PLAYER', 'MODERATOR', 'ADMIN', 'MODERATOR', 'PLAYER'];
      const people = await Promise.all(roles.map((each) => person(server, 'Someone', each)));
      const [complainant, seated, , , , holder, third] = people;
      const options = { visibility: 'PRIVATE', stopAt: scene.midRound };
      const id = await scene.storeGame(server, [complainant, seated, third], options);
      await scene.dispute(complainant, id, { accusedSeats: [2] });
      await scene.appeal(complainant, id, await scene.settle(server.admin, id, { kind: 'DISMISS' }));
      await scene.dispute(complainant, id);
      await scene.claim(holder, id);

      const actual = {};
      for (const [index, who] of WHO.entries()) actual[who] = await outcomeOf(attempt(connect(people[index]), id));
      expect(actual).toEqual(Object.fromEntries(WHO.map((who, index) => [who, outcomes[index]])));
    },
  );
});
