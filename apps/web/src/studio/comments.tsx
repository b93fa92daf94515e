import type { StepComment } from '@papayoo/record';
import { MiniCard } from '../cards';
import { useText } from '../language';
import { Icon } from '../ui';
import styles from './comments.module.css';
import { messages } from './messages';
import { type Comments, useMoment } from './moment';
import type { ReplayedGame } from './outline';

export function commentsByStep(comments: readonly StepComment[] = []): Comments {
  const found = new Map<number, StepComment[]>();
  for (const comment of comments) found.set(comment.step, [...(found.get(comment.step) ?? []), comment]);
  return found;
}

function Words({ comment: { author, text, isPrivate } }: { comment: StepComment }) {
  const t = useText(messages);
  return (
    <>
      {isPrivate && <Icon name="lock" size="1em" label={t('private')} />} <bdi className={styles.author}>{author}</bdi>{' '}
      <bdi>{text}</bdi>
    </>
  );
}

/** Under the table, at the step that they are about. */
export function StepComments() {
  const t = useText(messages);
  const { comments, step } = useMoment();
  const here = comments.get(step);
  return (
    here && (
      <div className={styles.here} role="group" aria-label={t('comments')} tabIndex={0}>
        {here.map((comment, index) => (
          <p key={index}>
            <Words comment={comment} />
          </p>
        ))}
      </div>
    )
  );
}

interface CommentRowProps {
  game: ReplayedGame;
  comment: StepComment;
  seek: (step: number) => void;
}

/** In the move list. A trick's row holds several steps, so a comment on a card shows that card. */
export function CommentRow({ game, comment, seek }: CommentRowProps) {
  const event = game.events[comment.step - 1];
  return (
    <li className={styles.row}>
      <button type="button" tabIndex={-1} onClick={() => seek(comment.step)}>
        <span>
          {event?.type === 'CardPlayed' && <MiniCard card={event.card} />} <Words comment={comment} />
        </span>
      </button>
    </li>
  );
}
