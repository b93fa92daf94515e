import { hasPapayoo } from '@papayoo/engine';
import { type Game, gamePath } from '../game';
import { useText } from '../language';
import { Button, ButtonLink, ErrorNotice } from '../ui';
import { practiceMessages } from './practice-messages';
import styles from './practice.module.css';
import { useOriginal, useStartPractice } from './use-practice';

/** For a practice game: its points beside the real round's, another try, and the way back. */
export function PracticeResult({ game }: { game: Game }) {
  const t = useText(practiceMessages);
  const original = useOriginal(game);
  const retry = useStartPractice();
  if (!original?.real) return null;
  const { seats, scores } = game.latest;
  const seat = seats.find(({ bot }) => bot === null)?.number ?? 1;
  const level = seats.find(({ bot }) => bot !== null)?.bot ?? 'EXPERT';
  const [points, real] = [scores[0]?.[seat - 1], original.real.points[seat - 1]];
  const isRerolled = original.real.papayoo === null && hasPapayoo(game.latest.setup);
  return (
    <>
      {points !== undefined && real !== undefined && (
        <p className={styles.comparison} role="status">
          {t(isRerolled ? 'rerolled' : points === real ? 'same' : points < real ? 'fewer' : 'more', {
            points,
            real,
            gap: Math.abs(points - real),
          })}
        </p>
      )}
      <Button
        variant="primary"
        icon="redo"
        busy={retry.pending}
        onClick={() => retry.run(original, original.seq, seat, level)}
      >
        {t('retry')}
      </Button>
      <ButtonLink href={gamePath(original.id, original.inviteCode, original.seq)} icon="back">
        {t('original')}
      </ButtonLink>
      <ErrorNotice error={retry.error} />
    </>
  );
}
