import type { Caller } from '@papayoo/accounts';
import type { AuditedGame } from '@papayoo/games';
import { badInput } from '@papayoo/guard';
import type { ModerationBase } from '../base';
import { complaintsAtIssue } from '../cases/state';
import { readCase } from '../cases/stream';
import { type Chance, chancesIn } from '../collusion/chance';
import { type Suspicion, THRESHOLD, weigh } from '../collusion/signals';
import type { Page } from '../page';
import { subjectOf } from '../reports/subject';
import type { Watchdog } from '../staff/oversight';
import type { Verdict } from '../verdict';
import { type Answer, answer } from './answer';
import { GAMES_READ, readHistory } from './history';
import { type Fortune, fortunesIn, judgeLuck, type LuckCount, luckVerdict, ROUNDS_TO_CLEAR } from './luck';
import { type AuditedMove, auditMove } from './move';
import { type Moment, readTimeline, type TimelineQuery } from './timeline';

export const SHARED_GAMES_READ = 40;
/** Those who always sit side by side pass only to each other, so their écarts need other games to be compared with. */
export const OTHER_GAMES_READ = 10;

export interface LuckReport {
  readonly playerId: string;
  readonly games: number;
  readonly rounds: number;
  readonly counts: readonly LuckCount[];
  readonly unusual: boolean;
  readonly verdict: Verdict;
  readonly roundsToClear: number;
}

/** Of a player's latest games, how many the other sat in. */
export interface Togetherness {
  readonly playerId: string;
  readonly games: number;
  readonly together: number;
}

export interface CollusionReport extends Suspicion {
  readonly sharedGames: number;
  readonly otherGames: number;
  readonly threshold: number;
  readonly togetherness: readonly Togetherness[];
}

/** Made only for whoever holds the claim, and good for one request. Each part is read when it is asked for. */
export interface Audit {
  readonly gameId: string;
  stored(): Promise<AuditedGame>;
  readAnswers(): Promise<Answer[]>;
  readMove(seq: number): Promise<AuditedMove | null>;
  readTimeline(query: TimelineQuery): Promise<Page<Moment>>;
  readLuck(seat: number): Promise<LuckReport>;
  readCollusion(seats: readonly number[]): Promise<CollusionReport>;
}

export function createAudits(base: ModerationBase, watchdog: Watchdog) {
  const { database, tableLife, rates } = base;

  async function inquireAbout(staffId: string, gameId: string, seat: number): Promise<string> {
    const [summary] = await base.games.summaries([gameId]);
    const row = summary?.standings.find((each) => each.seat === seat);
    if (!row) throw badInput('seat', `Nobody sits at seat ${seat} in this game.`);
    await watchdog.logLook({ action: 'AUDITED', staffId, gameId, playerId: row.playerId });
    return row.playerId;
  }

  async function luck(gameId: string, playerId: string): Promise<LuckReport> {
    const games: Fortune[][] = [];
    for await (const { events } of readHistory(base.games, { including: gameId, playerId, most: GAMES_READ })) {
      games.push(fortunesIn(events, playerId));
    }
    const fortunes = games.flat();
    const counts = judgeLuck(fortunes);
    const verdict = luckVerdict(counts);
    return {
      playerId,
      games: games.length,
      rounds: fortunes.length,
      counts,
      unusual: verdict === 'FOUND',
      verdict,
      roundsToClear: ROUNDS_TO_CLEAR,
    };
  }

  async function collusion(gameId: string, one: string, other: string): Promise<CollusionReport> {
    const chances: Chance[] = [];
    async function gather(playerId: string, id: string, present: boolean, most: number): Promise<number> {
      let count = 0;
      for await (const game of readHistory(base.games, {
        including: gameId,
        playerId,
        partner: { id, present },
        most,
      })) {
        chances.push(...chancesIn(game.id, game.events, [one, other]));
        count++;
      }
      return count;
    }
    async function togetherness(playerId: string, id: string): Promise<Togetherness> {
      const latest = await base.games.inquiry.pastGames({ including: gameId, playerId, most: GAMES_READ });
      const together = latest.filter(({ standings }) => standings.some((each) => each.playerId === id));
      return { playerId, games: latest.length, together: together.length };
    }
    const sharedGames = await gather(one, other, true, SHARED_GAMES_READ);
    const otherGames =
      (await gather(one, other, false, OTHER_GAMES_READ)) + (await gather(other, one, false, OTHER_GAMES_READ));
    return {
      ...weigh(chances, [one, other], gameId),
      sharedGames,
      otherGames,
      threshold: THRESHOLD,
      togetherness: [await togetherness(one, other), await togetherness(other, one)],
    };
  }

  return async function open(staff: Caller, gameId: string): Promise<Audit> {
    await watchdog.admitToAudit(staff, gameId);
    if (subjectOf(gameId)) throw badInput('gameId', 'A report has no game to audit. Read its `reportEvidence`.');
    await rates.take('audits', staff.id);
    for (const game of await base.games.summaries([gameId])) await base.games.noteLook(game, staff);
    let audited: Promise<AuditedGame> | undefined;
    const stored = () => (audited ??= base.gameAudit.check(gameId));
    const weighed = new Map<string, Promise<CollusionReport>>();

    async function weighPair([first, second, ...more]: readonly number[]): Promise<CollusionReport> {
      if (first === undefined || second === undefined || first === second || more.length > 0) {
        throw badInput('seats', 'seats must be two different seats.');
      }
      await rates.take('inquiries', staff.id);
      const inquire = (seat: number) => inquireAbout(staff.id, gameId, seat);
      return collusion(gameId, await inquire(first), await inquire(second));
    }

    function readCollusion(seats: readonly number[]): Promise<CollusionReport> {
      const report = weighed.get(seats.join()) ?? weighPair(seats);
      weighed.set(seats.join(), report);
      return report;
    }

    return {
      gameId,
      stored,
      readCollusion,
      readMove: async (seq) => auditMove((await stored()).events, seq),
      readTimeline: async (query) => readTimeline(base, gameId, (await stored()).events, query),

      async readLuck(seat) {
        await rates.take('inquiries', staff.id);
        return luck(gameId, await inquireAbout(staff.id, gameId, seat));
      },

      async readAnswers() {
        const state = await readCase(database.prisma, gameId);
        const evidence = {
          ...(await stored()),
          seats: state.seats,
          weighPair: async (pair: readonly number[]) => (await readCollusion(pair)).verdict,
          speakers: async () => (await tableLife.chat.readAll(gameId)).map(({ playerId }) => playerId),
        };
        return Promise.all(complaintsAtIssue(state).map((complaint) => answer(complaint, evidence)));
      },
    };
  };
}
