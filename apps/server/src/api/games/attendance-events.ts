import type { Proposal, StandInReason } from '@papayoo/engine';
import { Int } from 'type-graphql';
import { Always, Maybe } from '../describe';
import { ProposalEnum, StandInReasonEnum } from '../enums';
import { EventObject } from './event';

@EventObject('StandInSeated', 'A bot plays a seat without waiting, until its player takes it back.')
export class StandInSeated {
  @Always(() => Int, 'The seat that it plays.') seat!: number;
  @Always(() => StandInReasonEnum, 'Why.') reason!: StandInReason;
  @Maybe(() => Int, "Who asked for it. Null after missed turns, or if the table's organiser did.") bySeat!:
    number | null;
}

@EventObject('PromiseWithdrawn', 'A latecomer will not take the seat that they were promised, and its bot plays on.')
export class PromiseWithdrawn {
  @Always(() => Int, "The bot's seat.") seat!: number;
}

@EventObject('SeatReclaimed', 'A player takes their seat back from a stand-in.')
export class SeatReclaimed {
  @Always(() => Int, 'Their seat.') seat!: number;
}

@EventObject('VoteCast', 'A player proposes or agrees to something, or declines it for the whole table.')
export class VoteCast {
  @Always(() => Int, 'Who votes.') seat!: number;
  @Always(() => ProposalEnum, 'On what.') proposal!: Proposal;
  @Always(() => Boolean, "False clears everyone's vote on it.") agree!: boolean;
}

@EventObject('TablePutAside', 'The table will wait until one of its players resumes it. A `GamePaused` follows.')
export class TablePutAside {
  @Maybe(() => Int, 'Who put it aside. Null if the server did, because nobody was playing.') bySeat!: number | null;
}

@EventObject('GamePaused', 'Everyone present agreed to pause, it was put aside, or whoever arranged it paused it.')
export class GamePaused {
  @Always(() => Int, 'The round being played.') round!: number;
}

@EventObject('GameResumed', 'A player ends the pause, and the turn starts afresh.')
export class GameResumed {
  @Always(() => Int, 'Who resumed.') seat!: number;
}

@EventObject('PauseLifted', 'Whoever arranged the table ends the pause, and the turn starts afresh.')
export class PauseLifted {
  @Always(() => Int, 'The round being played.') round!: number;
}

@EventObject('LastRoundAgreed', 'Everyone present, or whoever arranged the table, ends the game after this round.')
export class LastRoundAgreed {
  @Always(() => Int, 'The round being played, which is now the last.') round!: number;
}

@EventObject('ClockRestarted', 'The turn starts afresh, because the service was away for part of it.')
export class ClockRestarted {
  @Always(() => Int, 'The round being played.') round!: number;
}
