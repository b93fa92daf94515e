import { checkRange, Refused } from './refusal';

/** The longest text of each kind, in Unicode code points. */
export const TEXT_LIMITS = {
  name: 40,
  handle: 24,
  password: 200,
  tokenLabel: 60,
  commandId: 128,
  entropy: 1024,
  chat: 500,
  note: 1000,
  caseText: 4000,
  search: 100,
  title: 80,
  penaltyReason: 200,
  signInCode: 500,
  siteLine: 300,
  sitePage: 8000,
  /** A push endpoint, or a webhook's. */
  address: 2048,
  pagePath: 200,
} as const;

export const LIMITS = {
  pageSize: 100,
  eventsPage: 1000,
  feedsByCaller: 10,
  feedPlayers: 100,
  /** Games that one cursor of `allEvents` remembers having passed over. */
  feedDebts: 200,
  openGames: 50,
  openDisputes: 10,
  wordsInCase: 50,
  reporters: 100,
  apiTokens: 20,
  programs: 10,
  pushDevices: 20,
  webhooks: 10,
  blocks: 200,
  signUpLinks: 200,
  peopleByLink: 500,
  signUpLinkDays: 90,
  /** Past this seq a game takes only the commands that move it toward its end. The longest game needs about 2,900. */
  eventsInGame: 6000,
  chatInGame: 2000,
  /** By one author. */
  notesOnGame: 100,
  noteWriters: 10,
  peopleInReplay: 50,
  seatRequests: 20,
  activityInGame: 1000,
  /** Rounds, over all servers. */
  queuedReviews: 500,
  /** In Play now, over all servers. */
  queuedPlayers: 500,
  sheetBackups: 500,
  /** A sheet of 500 entries takes about 90,000. */
  sheetBackupBytes: 150_000,
  groupMembers: 500,
  seasonOrganisers: 20,
  groupSeasons: 50,
  rosterLines: 500,
  groupEvents: 4000,
  dealsInChallenge: 16,
  challengeHours: 168,
  recordBytes: 1_000_000,
} as const;

export function limitExceeded(limit: keyof typeof LIMITS, what: string, remedy: string): Refused {
  const max = LIMITS[limit];
  return new Refused('LIMIT_EXCEEDED', `The limit is ${max} ${what} (${limit}). ${remedy}`, { limit, max });
}

export function checkPageSize(first: number, limit: 'pageSize' | 'eventsPage' = 'pageSize'): number {
  checkRange('first', first, { min: 1 });
  if (first > LIMITS[limit]) throw limitExceeded(limit, 'items a page', 'Ask for fewer, and page with `after`.');
  return first;
}
