import type { Player } from '@papayoo/accounts';
import * as Engine from '@papayoo/engine';
import { GAME_GREW, type GameView } from '@papayoo/games';
import { Ctx, Int, ObjectType, Root } from 'type-graphql';
import { PlayerType } from '../accounts/types';
import { DependsOn } from '../answers/dependencies';
import type { Context } from '../context';
import { Always, Maybe } from '../describe';
import { AbandonReasonEnum, PhaseEnum, ProposalEnum, StandInReasonEnum } from '../enums';
import { CardScalar, DateTimeScalar } from '../scalars';

@ObjectType('Play', { description: 'A card in a trick.', simpleResolvers: true })
export class PlayType {
  @Always(() => Int, 'Who played it.') seat!: number;
  @Always(() => CardScalar, 'The card.') card!: Engine.Card;
}

@ObjectType('WonTrick', { description: 'A trick that has been collected.', simpleResolvers: true })
class WonTrickType {
  @Always(() => [PlayType], 'In playing order.') plays!: readonly Engine.Play[];
  @Always(() => Int, 'The seat that took it.') winner!: number;
  @Always(() => Int, 'What it was worth.') points!: number;
}

@ObjectType('Seat', { description: 'One place at the table. Seats go clockwise.', simpleResolvers: true })
class SeatType {
  @Always(() => Int, 'From 1.') number!: number;
  @Maybe(
    () => [CardScalar],
    "Null when hidden. A round's hands and écarts open to everyone who can see the game once that round is scored.",
  )
  hand!: Engine.Cards;
  @Always(() => Int, 'Cards in hand. An écart that has been put down is not counted.') handSize!: number;
  @Maybe(() => [CardScalar], "This round's écart. Null when hidden.") passed!: Engine.Cards;
  @Maybe(() => [CardScalar], 'The écart that arrived this round. Null when hidden.') received!: Engine.Cards;
  @Always(() => Int, 'The points in the tricks taken this round.') roundPoints!: number;
  @Always(() => Int, 'The sum of the scored rounds.') totalPoints!: number;
  @Always(() => Boolean, "Whether this seat's player added entropy to the deals.") hasEntropy!: boolean;
  @Maybe(() => StandInReasonEnum, 'Why a bot is playing for this player. Null if none is.') standIn!: string | null;
  @Always(() => [ProposalEnum], 'What this player has agreed to, and the others have not yet.') votes!: string[];

  @Maybe(() => PlayerType, 'Null while the seat is free.')
  player(@Root() { playerId }: Engine.Seat, @Ctx() { services }: Context): Player | Promise<Player> | null {
    return playerId === null ? null : services.accounts.player(playerId);
  }
}

@ObjectType('GameState', { description: 'A game after one of its events.', simpleResolvers: true })
@DependsOn(GAME_GREW)
export class GameStateType {
  @Always(() => Int, 'The last event that it includes.') seq!: number;
  @Always(() => PhaseEnum, 'Where the game stands.') phase!: Engine.Phase;
  @Always(() => Int, '0 in the lobby.') round!: number;
  @Maybe(() => Int, 'The seat that dealt this round, and leads its first trick.') dealer!: number | null;
  @Maybe(() => CardScalar, "Null until this round's die is rolled.") papayoo!: Engine.Card | null;
  @Always(() => Int, "How many cards are in this round's écart. 0: no écart.") passCount!: number;
  @Always(() => Int, "How many seats to the left this round's écart goes. 0: no écart.") passOffset!: number;
  @Maybe(() => DateTimeScalar, 'When a bot will move for whoever is awaited. Null with no clock running.')
  deadline!: Date | null;
  @Maybe(() => DateTimeScalar, 'Until when an arranged table waits for `addEntropy`. Null if it is not waiting.')
  entropyDeadline!: Date | null;
  @Always(
    () => [Int],
    'The seats that may act. Empty while the game is paused or owes a step of its own, such as collecting a trick.',
  )
  waitingFor!: number[];
  @Always(() => [PlayType], 'The trick on the table, in playing order.') trick!: readonly Engine.Play[];
  @Maybe(() => WonTrickType, 'The last trick collected this round.') lastTrick!: Engine.WonTrick | null;
  @Always(() => [WonTrickType], "This round's collected tricks, in order.") tricks!: readonly Engine.WonTrick[];
  @Always(() => [SeatType], 'In seat order.') seats!: readonly Engine.Seat[];
  @Maybe(() => Int, "The caller's seat. Null for a spectator.") mySeat!: number | null;
  @Maybe(() => Int, 'The seat of whoever runs the table: the creator, or the next person while they are away.')
  hostSeat!: number | null;
  @Always(
    () => [CardScalar],
    'What the caller (or `asSeat`) may play. Empty unless it is their turn to play a card and the caller may see that hand.',
  )
  legalCards!: readonly Engine.Card[];
  @Always(() => [[Int]], 'For each scored round, the points in seat order.') scores!: Engine.GameState['scores'];
  @Always(() => Boolean, 'Whether the game is paused.') paused!: boolean;
  @Always(() => [Int], 'The seats with the lowest total, as played. Empty until the game has finished.')
  winners!: readonly number[];
  @Maybe(() => AbandonReasonEnum, 'Null unless the game was abandoned.') abandonedFor!: Engine.AbandonReason | null;
}

/** The state after `seq`, through the engine's filter. */
export function stateNode(game: GameView, seq: number, asSeat: number | null = null): GameStateType {
  const view = game.stateAt(seq, asSeat);
  const mySeat = Engine.seatOf(view, game.viewer.caller?.id ?? null);
  const entropyDeadline = Engine.entropyDeadlineOf(view);
  const deadline = Engine.deadlineOf(view);
  return {
    seq,
    phase: view.phase,
    round: view.round,
    dealer: view.dealer,
    papayoo: view.papayoo,
    passCount: view.passCount,
    passOffset: view.passOffset,
    deadline: deadline === null ? null : new Date(deadline),
    entropyDeadline: entropyDeadline === null ? null : new Date(entropyDeadline),
    waitingFor: Engine.waitingFor(view),
    trick: view.trick,
    lastTrick: view.tricks.at(-1) ?? null,
    tricks: view.tricks,
    seats: view.seats,
    mySeat,
    hostSeat: Engine.seatOf(view, Engine.hostOf(view)),
    legalCards: Engine.legalCards(view, asSeat ?? mySeat),
    scores: view.scores,
    paused: view.paused,
    winners: view.winners,
    abandonedFor: view.abandonedFor,
  };
}
