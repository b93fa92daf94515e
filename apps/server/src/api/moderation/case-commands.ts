import type { Caller } from '@papayoo/accounts';
import type { CaseCommand, CaseView } from '@papayoo/moderation';
import { Args, ArgsType, Ctx, ID, Int, Mutation, Resolver } from 'type-graphql';
import { COMMAND_ID } from '../arguments';
import { ForStaff } from '../accounts/scope-guard';
import { activePlayer, type Context, signedIn } from '../context';
import { Always, Given, Maybe, Optional } from '../describe';
import { CaseType } from './case';
import { AppealDecisionInput, DisputeInput, RulingInput, WORDS } from './case-inputs';

@ArgsType()
class CaseArgs {
  @Always(() => ID, "The game's id, which is also its case's.") gameId!: string;
  @Maybe(() => ID, COMMAND_ID) commandId?: string | null;
}

@ArgsType()
class WordsArgs extends CaseArgs {
  @Always(() => String, WORDS) text!: string;
}

function file({ services }: Context, caller: Caller, args: CaseArgs & { text?: string }, command: CaseCommand) {
  const { gameId, text = null, commandId = null } = args;
  return services.moderation.cases.file(caller, { gameId, command, text, commandId });
}

const Command = (description: string) => Mutation(() => CaseType, { description, complexity: 1000 });

@Resolver()
export class CaseCommandResolver {
  @Command("For a seated player, from the first deal until 14 days after the end. It opens or joins the game's case.")
  disputeGame(
    @Ctx() context: Context,
    @Given('input', () => DisputeInput, 'The complaint.') input: DisputeInput,
  ): Promise<CaseView> {
    const { reason, step, accusedSeats } = input;
    return file(context, activePlayer(context), input, { type: 'Dispute', reason, step, accused: accusedSeats ?? [] });
  }

  @Command('For a party, even if suspended. Writes to the staff while the case is not closed.')
  replyToCase(@Ctx() context: Context, @Args(() => WordsArgs) args: WordsArgs): Promise<CaseView> {
    return file(context, signedIn(context), args, { type: 'Reply' });
  }

  @Command('For a party to a ruling, even if suspended, once. The ruling stays in effect meanwhile.')
  appealRuling(
    @Ctx() context: Context,
    @Args(() => WordsArgs) args: WordsArgs,
    @Given('ruling', () => Int, "The ruling's seq.") ruling: number,
  ): Promise<CaseView> {
    return file(context, signedIn(context), args, { type: 'Appeal', ruling });
  }

  @ForStaff()
  @Command('For staff who are no party to the game. Holds the case for 30 minutes from now, or until a decision.')
  claimCase(@Ctx() context: Context, @Args(() => CaseArgs) args: CaseArgs): Promise<CaseView> {
    return file(context, activePlayer(context), args, { type: 'Claim' });
  }

  @ForStaff()
  @Command('For whoever holds the claim, or an admin. Puts the case back in the queue.')
  releaseCase(@Ctx() context: Context, @Args(() => CaseArgs) args: CaseArgs): Promise<CaseView> {
    return file(context, activePlayer(context), args, { type: 'Release' });
  }

  @ForStaff()
  @Command('For staff who are no party to the game. Adds an internal note, which needs no claim.')
  addCaseNote(
    @Ctx() context: Context,
    @Args(() => WordsArgs) args: WordsArgs,
    @Optional('step', () => Int, "In a dispute: the seq of the game's event that it is about.") step?: number | null,
  ): Promise<CaseView> {
    return file(context, activePlayer(context), args, { type: 'Note', step: step ?? undefined });
  }

  @ForStaff()
  @Command('For whoever holds the claim. Those written to get a notice, and become parties.')
  writeToParties(
    @Ctx() context: Context,
    @Args(() => WordsArgs) args: WordsArgs,
    @Optional('toSeats', () => [Int], 'By default, everyone concerned by what is waiting.') toSeats?: number[] | null,
  ): Promise<CaseView> {
    return file(context, activePlayer(context), args, { type: 'Write', to: toSeats ?? null });
  }

  @ForStaff()
  @Command('For whoever holds the claim, which it ends. Its effects commit with it.')
  ruleOnCase(
    @Ctx() context: Context,
    @Given('input', () => RulingInput, 'The ruling.') input: RulingInput,
  ): Promise<CaseView> {
    const { gameId, commandId, measures, expectedSeq = null, reason: text } = input;
    return file(context, activePlayer(context), { gameId, commandId, text }, { type: 'Rule', measures, expectedSeq });
  }

  @ForStaff()
  @Command("For whoever holds the claim, which it ends. The ruling's author may only where there is nobody else.")
  decideAppeal(
    @Ctx() context: Context,
    @Given('input', () => AppealDecisionInput, 'The decision.') input: AppealDecisionInput,
  ): Promise<CaseView> {
    const { gameId, commandId, ruling, outcome, expectedSeq = null, reason: text } = input;
    const command = { type: 'DecideAppeal', ruling, outcome, expectedSeq } as const;
    return file(context, activePlayer(context), { gameId, commandId, text }, command);
  }
}
