import { RECORD_REASONS, REFUSAL_CODES, REFUSAL_REASONS, REQUEST_CODES } from '@papayoo/guard';
import { Float, Int, ObjectType } from 'type-graphql';
import { Always, describeEnum, Maybe } from './describe';

const ErrorCode = describeEnum('ErrorCode', 'What kind of error it is.', { ...REFUSAL_CODES, ...REQUEST_CODES });

const RefusalReason = describeEnum('RefusalReason', 'The finer cause of a refusal. Later releases add values.', {
  ...REFUSAL_REASONS,
  ...RECORD_REASONS,
});

@ObjectType({
  description: "An error's `extensions`. No field returns this type: write a fragment on it, and codegen types it.",
})
export class ErrorExtensions {
  @Always(() => ErrorCode, 'Act on this first.')
  code!: string;

  @Maybe(() => RefusalReason, 'Where the code has several causes.')
  reason?: string;

  @Maybe(() => String, 'For BAD_USER_INPUT, the argument, input field or `$variable` at fault, if it is a single one.')
  field?: string;

  @Maybe(() => Int, 'For a game record, the line at fault.')
  line?: number;

  @Maybe(() => String, 'The name of the limit or rate that was met.')
  limit?: string;

  @Maybe(() => Float, "That limit's value.")
  max?: number;

  @Maybe(() => Float, 'How long to wait before asking again.')
  retryAfterMs?: number;
}
