import { useEffect, useEffectEvent, useState } from 'react';
import { request, useAction } from '../api';
import { useGame } from '../game';
import { MyMistakesDocument, type MyMistakesQuery } from '../generated/graphql';
import { useFormatter, useText } from '../language';
import { ErrorNotice, Loading } from '../ui';
import { progressMessages } from './progress-messages';
import { Question } from './question';
import styles from './review.module.css';

type Mistake = MyMistakesQuery['myMistakes'][number];

const PAGE = 10;

interface DrillProps {
  solved: boolean;
  count: number;
  onDone: () => void;
}

/** All of one's solved or unsolved mistakes, one after another. Each answer changes that list, so pages are read only once. */
export function Drill({ onDone, ...props }: DrillProps) {
  const [{ solved, count }] = useState(props);
  const [mistakes, setMistakes] = useState<readonly Mistake[]>([]);
  const [index, setIndex] = useState(0);
  const read = useAction(async () => {
    const after = mistakes.at(-1)?.cursor ?? null;
    const { myMistakes } = await request(MyMistakesDocument, { first: PAGE, after, solved });
    if (myMistakes.length === 0) onDone();
    setMistakes([...mistakes, ...myMistakes]);
  });
  const readNow = useEffectEvent(() => read.run());
  const mistake = mistakes[index];
  const isWanting = !mistake;
  useEffect(() => {
    if (isWanting) readNow();
  }, [isWanting]);

  if (!mistake) return read.error ? <ErrorNotice error={read.error} onRetry={() => read.run()} /> : <Loading />;
  const onNext = index + 1 === count ? onDone : () => setIndex(index + 1);
  return <Asked {...{ mistake, count, onNext }} number={index + 1} />;
}

function Asked({
  mistake,
  number,
  count,
  onNext,
}: {
  mistake: Mistake;
  number: number;
  count: number;
  onNext: () => void;
}) {
  const t = useText(progressMessages);
  const format = useFormatter();
  const { game, error, retry } = useGame(mistake.gameId);
  if (!game) return error ? <ErrorNotice error={error} onRetry={retry} /> : <Loading />;
  const date = format.dateTime(new Date(mistake.playedAt), { dateStyle: 'medium' });
  return (
    <>
      <p className={styles.small}>
        {t('count', { number, count })} · {t('fromGame', { date })}
      </p>
      <Question key={number} game={game} move={mistake.move} isLast={number === count} onNext={onNext} />
    </>
  );
}
