import { useRouter } from 'next/navigation';
import { useEffect, useEffectEvent, useState } from 'react';
import { useQuery } from '../../api';
import { gamePath } from '../../game';
import { MySlowTurnsDocument } from '../../generated/graphql';
import { useText } from '../../language';
import { Button, ButtonLink, Notice, Row } from '../../ui';
import { messages } from './messages';

/** Time to see the card land, and to reach for one to leave. */
const STAY_SECONDS = 8;

/** The reader's other slow games that wait for their move, the one with the least time left first. */
export function useOtherTurns(gameId: string): string[] {
  const { data } = useQuery(MySlowTurnsDocument, {}, { partial: true });
  return (data?.games.nodes ?? [])
    .flatMap(({ id, mySlowSeat }) =>
      id !== gameId && mySlowSeat?.moveBy ? { id, by: Date.parse(mySlowSeat.moveBy) } : [],
    )
    .sort((a, b) => a.by - b.by)
    .map(({ id }) => id);
}

interface NextGameProps {
  next: string;
  count: number;
  /** Whether to go there unasked. */
  leaves: boolean;
  onStay: () => void;
}

export function NextGame({ next, count, leaves, onStay }: NextGameProps) {
  const t = useText(messages);
  const buttons = (
    <Row>
      <ButtonLink href={gamePath(next)} variant="primary" size="small">
        {t('go')}
      </ButtonLink>
      {leaves && (
        <Button size="small" onClick={onStay}>
          {t('stay')}
        </Button>
      )}
    </Row>
  );
  return (
    <Notice action={buttons}>{leaves ? <Countdown next={next} onStay={onStay} /> : t('nextGame', { count })}</Notice>
  );
}

function Countdown({ next, onStay }: Pick<NextGameProps, 'next' | 'onStay'>) {
  const t = useText(messages);
  const router = useRouter();
  const [seconds, setSeconds] = useState(STAY_SECONDS);
  const go = useEffectEvent(() => {
    const isBusy = document.querySelector('dialog[open], input:focus, textarea:focus') !== null;
    if (isBusy) onStay();
    else router.push(gamePath(next));
  });
  useEffect(() => {
    if (seconds === 0) {
      go();
      return;
    }
    const timer = setTimeout(() => setSeconds(seconds - 1), 1000);
    return () => clearTimeout(timer);
  }, [seconds]);
  // A screen reader is told once, and not at each second.
  return (
    <>
      <span aria-hidden>{t('leaving', { seconds })}</span>
      <span className="visually-hidden">{t('leaving', { seconds: STAY_SECONDS })}</span>
    </>
  );
}
