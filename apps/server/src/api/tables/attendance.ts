import type { Proposal } from '@papayoo/engine';
import { Ctx, Int, Mutation, Resolver } from 'type-graphql';
import { CommandId, GameId } from '../arguments';
import type { Context } from '../context';
import { Given } from '../describe';
import { ProposalEnum } from '../enums';
import { act, type ReceiptNode, ReceiptType } from '../games/receipt';

@Resolver()
export class AttendanceResolver {
  @Mutation(() => ReceiptType, {
    description: "In the lobby, frees the caller's seat. Once started, leaves it to a bot.",
  })
  leaveGame(
    @Ctx() context: Context,
    @GameId() gameId: string,
    @CommandId() commandId?: string | null,
  ): Promise<ReceiptNode> {
    return act(context, gameId, { type: 'Leave' }, commandId);
  }

  @Mutation(() => ReceiptType, {
    description: 'Ends a game against bots alone as abandoned. FORBIDDEN if it is rated or arranged.',
  })
  quitGame(
    @Ctx() context: Context,
    @GameId() gameId: string,
    @CommandId() commandId?: string | null,
  ): Promise<ReceiptNode> {
    return act(context, gameId, { type: 'Quit' }, commandId);
  }

  @Mutation(() => ReceiptType, { description: "Takes the caller's seat back from the bot that is standing in." })
  reclaimSeat(
    @Ctx() context: Context,
    @GameId() gameId: string,
    @CommandId() commandId?: string | null,
  ): Promise<ReceiptNode> {
    return act(context, gameId, { type: 'ReclaimSeat' }, commandId);
  }

  @Mutation(() => ReceiptType, {
    description: [
      'Hands a seat to a bot. At a table with no clock, it must have been awaited for two minutes.',
      'At a slow table, its time must have run out twice in a row.',
    ].join('\n'),
  })
  replaceAbsentPlayer(
    @Ctx() context: Context,
    @GameId() gameId: string,
    @Given('seat', () => Int, "The absent player's seat.") absent: number,
    @CommandId() commandId?: string | null,
  ): Promise<ReceiptNode> {
    return act(context, gameId, { type: 'ReplaceAbsent', absent }, commandId);
  }

  @Mutation(() => ReceiptType, {
    description: 'A proposal passes once every person playing their own seat has agreed.',
  })
  vote(
    @Ctx() context: Context,
    @GameId() gameId: string,
    @Given('proposal', () => ProposalEnum, 'What to vote on.') proposal: Proposal,
    @Given('agree', () => Boolean, 'False declines it for the whole table.', { defaultValue: true }) agree: boolean,
    @CommandId() commandId?: string | null,
  ): Promise<ReceiptNode> {
    return act(context, gameId, { type: 'Vote', proposal, agree }, commandId);
  }

  @Mutation(() => ReceiptType, {
    description: [
      'Pauses a slow table, or a casual one that is not public and has two people or more. It needs no vote.',
      'The table then waits for up to a year, until any of its players calls `resumeGame`.',
    ].join('\n'),
  })
  putTableAside(
    @Ctx() context: Context,
    @GameId() gameId: string,
    @CommandId() commandId?: string | null,
  ): Promise<ReceiptNode> {
    return act(context, gameId, { type: 'PutAside' }, commandId);
  }

  @Mutation(() => ReceiptType, { description: 'Ends a pause. Any one player may.' })
  resumeGame(
    @Ctx() context: Context,
    @GameId() gameId: string,
    @CommandId() commandId?: string | null,
  ): Promise<ReceiptNode> {
    return act(context, gameId, { type: 'Resume' }, commandId);
  }
}
