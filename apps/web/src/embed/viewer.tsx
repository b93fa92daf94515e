import { type GameEvent, hasEnded } from '@papayoo/engine';
import type { StepComment } from '@papayoo/record';
import { useMemo, useState } from 'react';
import { gamePath } from '../game/address';
import { extend, NO_HISTORY, withWinners } from '../game/history';
import { messages as gameMessages } from '../game/messages';
import { useText } from '../language';
import { useMoment } from '../studio/moment';
import { frameAt } from '../studio/outline';
import { makeSearch, parsePlace } from '../studio/place';
import { Replay } from '../studio/replay';
import { Badge, Empty, type Named } from '../ui';
import { messages } from './messages';
import styles from './viewer.module.css';

/** As apps/server/src/sharing/embedded-game.ts gives it. */
export interface EmbeddedGame {
  readonly id: string;
  readonly events: readonly GameEvent[];
  readonly players: readonly Named[];
  /** Null unless a ruling has changed the result. */
  readonly ruledWinners: readonly number[] | null;
  readonly comments: readonly StepComment[];
}

export function Viewer({ embedded }: { embedded: EmbeddedGame | null }) {
  const t = useText(messages);
  return embedded ? <EmbeddedReplay embedded={embedded} /> : <Empty icon="lock">{t('missing')}</Empty>;
}

function EmbeddedReplay({ embedded: { id, events, players, ruledWinners, comments } }: { embedded: EmbeddedGame }) {
  const t = useText(messages);
  const erased = useText(gameMessages)('erased');
  // Kept out of the address, or each leap would add to the history of the page around it.
  const [place, setPlace] = useState(() => parsePlace(location.search));
  const game = useMemo(() => {
    const history = extend(
      NO_HISTORY,
      events.map((event) => ({ seq: event.seq, hash: '', event })),
    );
    const named = new Map(players.map((one) => [one.id, one.isErased ? { ...one, name: erased } : one]));
    return { ...(ruledWinners ? withWinners(history, ruledWinners) : history), players: named };
  }, [events, players, ruledWinners, erased]);
  const labels = (
    <>
      <OpenLink id={id} />
      {!hasEnded(frameAt(game, events.length)) && <Badge tone="info">{t('running')}</Badge>}
      {ruledWinners && <Badge tone="warning">{t('ruled')}</Badge>}
    </>
  );
  return (
    <Replay compact {...{ game, place, comments, labels }} onMove={(change) => setPlace({ ...place, ...change })} />
  );
}

function OpenLink({ id }: { id: string }) {
  const t = useText(messages);
  const { step, seat } = useMoment();
  const href = gamePath(id) + makeSearch('', { step, seat, panel: null });
  return (
    <a className={styles.open} href={href} target="_blank" rel="noopener">
      {t('open')}
    </a>
  );
}
