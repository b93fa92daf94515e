import type { Difference } from '@papayoo/games';
import { type Check, CHECKS, type Failure, type Outcome, type Report } from '@papayoo/proof';
import { Ctx, Int, ObjectType, Root } from 'type-graphql';
import { PlayerType } from '../accounts/types';
import type { Context } from '../context';
import { Always, describeEnum, Maybe } from '../describe';
import { playerOrNull } from './staff-log';

const VerdictEnum = describeEnum<Report['verdict']>('Verdict', 'What the verifier makes of a log.', {
  PROVED: 'Every check passed.',
  UNPROVED: 'It keeps the rules, but nothing vouches for its deal.',
  RUNNING: 'It has not ended, and is sound so far.',
  FAILED: 'Some check failed.',
});

const CheckEnum = describeEnum<Check>('Check', 'One thing that the verifier checks.', {
  FILE: 'The events are well formed.',
  COMMITMENT: 'The secret is the one that the game committed to.',
  DEALS: 'Every deal derives from the secret and the entropy.',
  ROLLS: 'So does every roll.',
  MOVES: 'Every move keeps the rules.',
  SCORES: 'Every trick and score follows from the moves.',
  CHAIN: 'Every hash covers its event and the one before.',
  SEAL: "The last hash is signed by one of this service's keys.",
  KEPT: 'What a player kept. The server has none of it, so it never checks this.',
});

const CheckOutcomeEnum = describeEnum<Outcome>('CheckOutcome', 'How one check went.', {
  PASSED: 'It holds.',
  FAILED: 'It does not.',
  UNPROVED: 'This kind of game has nothing to check it against.',
  NOT_CHECKED: 'Another failure was in the way, or there is nothing to check yet.',
});

@ObjectType('CheckResult', { description: 'One check of a log.' })
class CheckResultType {
  @Always(() => CheckEnum, 'Which.') check!: Check;
  @Always(() => CheckOutcomeEnum, 'How it went.') outcome!: Outcome;
}

@ObjectType('LogFailure', { description: 'Something wrong in a stored log.' })
class LogFailureType {
  @Always(() => CheckEnum, 'The check that found it.') check!: Check;
  @Always(() => String, 'As `papayoo verify --json` gives it, such as WRONG_HASH.') code!: string;
  @Maybe(() => Int, 'Null when no one event is at fault.') seq!: number | null;
  @Always(() => String, 'In English.') message!: string;

  @Always(() => String, 'A JSON object with what is needed to word `code` in another language.', { name: 'facts' })
  factsAsJson(@Root() { facts }: Failure): string {
    return JSON.stringify(facts);
  }
}

@ObjectType('LogCounts', { description: 'How many of each the verifier found to be right.' })
class LogCountsType {
  @Always(() => Int, 'Events of every type.') events!: number;
  @Always(() => Int, 'Deals.') deals!: number;
  @Always(() => Int, 'Rolls of the die.') rolls!: number;
  @Always(() => Int, 'Écarts and card plays.') moves!: number;
}

@ObjectType('LogReport', { description: "The verifier's report on a game's log, as the database holds it now." })
export class LogReportType {
  @Always(() => VerdictEnum, 'In one word.') verdict!: Report['verdict'];
  @Maybe(() => Int, 'Null unless an event is at fault.') firstBadSeq!: number | null;
  @Always(() => [LogFailureType], 'Earliest first. The later may only follow from it.') failures!: Failure[];
  @Always(() => LogCountsType, 'What was checked.') counts!: Report['counts'];
  @Maybe(() => String, "The hash of the game's secret, published with its first event.") commitment!: string | null;
  @Always(() => [Int], 'Bots too, which never add any.') seatsWithoutEntropy!: number[];

  @Always(() => [CheckResultType], 'Every check, in a fixed order.', { name: 'checks' })
  checkList(@Root() { checks }: Report): CheckResultType[] {
    return CHECKS.map((check) => ({ check, outcome: checks[check] }));
  }

  @Maybe(() => PlayerType, 'Who added the last entropy, and so alone could have helped the server steer the deals.', {
    name: 'lastEntropyBy',
  })
  lastToAddEntropy(@Root() { lastEntropyBy }: Report, @Ctx() context: Context) {
    return playerOrNull(context, lastEntropyBy);
  }

  @Maybe(() => String, 'The key that signed the last hash. Null if no signature holds.')
  keyId(@Root() { key }: Report): string | null {
    return key?.keyId ?? null;
  }
}

@ObjectType('ReadModelDifference', { description: 'A value in lists and statistics that is not what the logs give.' })
export class DifferenceType implements Difference {
  @Always(() => String, 'Its path, such as seats.2.total.') field!: string;
  @Always(() => String, 'What the read model holds, as JSON.') stored!: string;
  @Always(() => String, 'What the logs give, as JSON.') expected!: string;
}
