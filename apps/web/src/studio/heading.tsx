import { hasEnded, positionOf, traitsOf } from '@papayoo/engine';
import { type ReactNode, useMemo } from 'react';
import { isolated } from '../felt';
import { useFormatter, useText } from '../language';
import { Badge, DialogButton, Icon, IconButton, lazyPart } from '../ui';
import styles from './heading.module.css';
import { messages } from './messages';
import { useMoment } from './moment';
import { frameAt } from './outline';

const Guide = lazyPart(() => import('./guide'));

interface HeadingProps {
  title: string;
  labels: ReactNode;
  fixedSeat: boolean;
  /** Null where no panel lies below. */
  onPanels: (() => void) | null;
}

/** What game this is, and whose eyes it is seen through. */
export function Heading({ title, labels, fixedSeat, onPanels }: HeadingProps) {
  const t = useText(messages);
  const format = useFormatter();
  const { game, outline } = useMoment();
  const { setup, phase } = frameAt(game, outline.last);
  const startedAt = traitsOf(setup).transcribed ? null : frameAt(game, outline.opening).at;
  const date = useMemo(
    () => startedAt !== null && format.dateTime(startedAt, { dateStyle: 'medium', timeStyle: 'short' }),
    [format, startedAt],
  );
  return (
    <div className={styles.heading}>
      <div className={styles.titles}>
        <h1>{title}</h1>
        {setup.demo && <Badge tone="info">{t('demo')}</Badge>}
        {traitsOf(setup).transcribed && <Badge tone="warning">{t('imported')}</Badge>}
        {positionOf(setup) && <Badge tone="info">{t('practice')}</Badge>}
        {phase === 'ABANDONED' && <Badge>{t('abandoned')}</Badge>}
        {labels}
      </div>
      <p className={styles.facts}>
        {setup.endAtPoints === null
          ? t('facts', { seats: setup.seatCount, rounds: setup.rounds })
          : t('factsToPoints', { seats: setup.seatCount, points: setup.endAtPoints })}
        {date && ` · ${date}`}
      </p>
      <PointOfView fixed={fixedSeat} />
      {onPanels && (
        <IconButton className={styles.toPanels} icon="list" size="small" label={t('toPanels')} onClick={onPanels} />
      )}
      <DialogButton className={styles.help} icon="info" iconOnly label={t('help')}>
        {() => <Guide />}
      </DialogButton>
    </div>
  );
}

function PointOfView({ fixed }: { fixed: boolean }) {
  const t = useText(messages);
  const { game, outline, names, seat, mySeat, viewAs } = useMoment();
  const ended = hasEnded(frameAt(game, outline.last));
  const options = useMemo(
    () =>
      names.map((name, index) => (
        <option key={index} value={index + 1}>
          {t(index + 1 === mySeat ? 'asMe' : 'asSeat', { name: isolated(name) })}
        </option>
      )),
    [t, names, mySeat],
  );
  return (
    <label className={styles.view} data-narrowed={seat !== null || undefined}>
      <Icon name="eye" />
      <select
        aria-label={t('pointOfView')}
        value={seat ?? ''}
        disabled={fixed}
        onChange={({ target }) => viewAs(Number(target.value) || null)}
      >
        <option value="">{t(ended ? 'allOpen' : 'allAllowed')}</option>
        {options}
      </select>
    </label>
  );
}
