import { useEffect, useState } from 'react';
import { nameAt, seatNames } from '../felt';
import { useText } from '../language';
import { useMoment } from '../studio/moment';
import { Button, DialogButton, IconButton, lazyPart, useErrorText } from '../ui';
import { messages } from './messages';
import { isFault, type Move, worstFirst } from './move';
import { Request, type ReviewProps } from './request';
import styles from './review.module.css';
import { Verdict } from './verdict';
import { verdictMessages } from './verdict-messages';
import { worstWanted } from './worst-link';

const Figures = lazyPart(() => import('./figures'));
const ShowMe = lazyPart(() => import('./show-me'));
const Lesson = lazyPart(() => import('./lesson'));

/** The worst is not known until all of the seat's rounds are. */
const knowsWorst = ({ game, review }: ReviewProps) => review.outlooks.length >= game.latest.scores.length;

/** A reader who has begun to step through the game meanwhile is left where they are. */
function useWorstIfWanted({ game, review }: ReviewProps): void {
  const { step, seek } = useMoment();
  const [arrivedAt] = useState(step);
  const known = knowsWorst({ game, review });
  const worst = worstFirst(review.theirs)[0]?.seq;
  useEffect(() => {
    if (worstWanted.get() !== game.id || (!known && step === arrivedAt)) return;
    worstWanted.set(null);
    if (worst && step === arrivedAt) seek(worst);
  }, [game.id, known, worst, step, arrivedAt, seek]);
}

/** Beside the table at every size: the verdict on the move just made, and the way to the next one worth a look. */
export function Coach({ game, review }: ReviewProps) {
  const t = useText(messages);
  const verdictText = useText(verdictMessages);
  const errorText = useErrorText();
  const { step, seat, names, view, seek } = useMoment();
  useWorstIfWanted({ game, review });
  const made = review.moves.get(step);
  // Another seat's verdict would show its cards.
  const move = made && (seat === null || seat === made.seat) ? made : null;
  const faults = review.own.filter(isFault).map(({ seq }) => seq);
  const next = faults.find((seq) => seq > step) ?? faults[0];
  const trouble = review.ask.error ?? review.error;
  return (
    <>
      {move && <Verdict move={move} name={names[move.seat - 1]} papayoo={view.papayoo} />}
      <div className={styles.coach}>
        {move && isFault(move) ? <Remedies game={game} move={move} /> : <Start game={game} review={review} />}
        {trouble != null && <small role="alert">{errorText(trouble)}</small>}
        {move && move.alternatives.length > 1 && (
          <DialogButton icon="chart" iconOnly label={verdictText('figures')}>
            {() => <Figures move={move} papayoo={view.papayoo} />}
          </DialogButton>
        )}
        {next !== undefined && (
          <IconButton icon="forward" size="small" label={t('next')} onClick={() => seek(next, true)} />
        )}
      </div>
    </>
  );
}

function Remedies({ game, move }: Pick<ReviewProps, 'game'> & { move: Move }) {
  const t = useText(messages);
  return (
    <>
      {move.line && (
        <DialogButton icon="eye" label={t('showMe')}>
          {() => <ShowMe game={game} move={move} />}
        </DialogButton>
      )}
      <DialogButton primary icon="redo" label={t('tryAgain')}>
        {(close) => <Lesson game={game} moves={[move]} onDone={close} />}
      </DialogButton>
    </>
  );
}

function Start({ game, review }: ReviewProps) {
  const t = useText(messages);
  const { mySeat, seek } = useMoment();
  const { whose, theirs, outlooks } = review;
  if (!knowsWorst({ game, review })) return <Request game={game} review={review} />;
  const [worst] = worstFirst(theirs);
  const name = nameAt(seatNames(game.latest, game.players), whose);
  if (!worst) return outlooks.length > 0 && <small>{t('faultless', { name })}</small>;
  return (
    <Button variant="primary" size="small" icon="search" onClick={() => seek(worst.seq, true)}>
      <span>{whose === mySeat ? t('myWorst') : t('worst', { name })}</span>
    </Button>
  );
}
