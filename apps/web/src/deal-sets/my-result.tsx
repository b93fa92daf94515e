import { useState } from 'react';
import { useShareUrl } from '../api';
import type { SetHeadingFragment, SetRowFragment } from '../generated/graphql';
import { useText } from '../language';
import { Button, ButtonLink, copyText, Notice, Panel, Row } from '../ui';
import styles from './deal-sets.module.css';
import { messages } from './messages';
import { comparePath, setPath } from './paths';
import { squaresOf } from './share-text';
import { useWording } from './wording';

interface FiguresProps {
  own: SetRowFragment;
  entrants: number | null;
}

export function Figures({ own: { percent, rank, points }, entrants }: FiguresProps) {
  const t = useText(messages);
  const { percentOf } = useWording();
  return (
    <p className={styles.figures}>
      <strong>{percent === null ? t('points', { points }) : percentOf(percent)}</strong>
      {rank !== null && <span>{percent === null ? t('alone') : t('place', { rank, count: entrants ?? rank })}</span>}
      {percent !== null && <span>{t('points', { points })}</span>}
    </p>
  );
}

export function MyResult({
  set,
  own,
  par,
  entrants,
}: FiguresProps & { set: SetHeadingFragment; par: SetRowFragment | null }) {
  const t = useText(messages);
  const { titleOf, percentOf } = useWording();
  const [copied, setCopied] = useState<boolean | null>(null);
  const { percent, rank } = own;
  const place = percent === null ? t('alone') : rank === null ? null : t('place', { rank, count: entrants ?? rank });
  const played = own.deals.length;
  const parPoints = par?.deals.slice(0, played).reduce((sum, { points }) => sum + points, 0);
  const text = [
    `Papayoo · ${titleOf(set)}`,
    [squaresOf(own, set.dealCount), percent !== null && percentOf(percent), own.unranked ? t(own.unranked) : place]
      .filter(Boolean)
      .join(' · '),
    useShareUrl(setPath(set.id)),
  ].join('\n');

  return (
    <Panel title={t('myResult')} className={styles.card}>
      {played > 0 && (
        <Figures own={played < set.dealCount && percent === null ? { ...own, rank: null } : own} entrants={entrants} />
      )}
      {played < set.dealCount && <Notice>{t('cutShort', { played, count: set.dealCount })}</Notice>}
      {own.unranked && <Notice>{t(own.unranked)}</Notice>}
      {played > 0 && (
        <p>
          {parPoints === undefined
            ? t('parPlaying')
            : t(played < set.dealCount ? 'parPartial' : 'parPoints', { points: parPoints, played })}
        </p>
      )}
      <Row>
        {par && played > 0 && (
          <ButtonLink href={comparePath(own.gameId, par.gameId)} variant="primary" icon="scales">
            {t('withExpert')}
          </ButtonLink>
        )}
        <Button icon={copied ? 'check' : 'share'} onClick={() => void copyText(text).then(setCopied)}>
          {t('share')}
        </Button>
      </Row>
      {copied !== null && (
        <div role="status">
          {t(copied ? 'copied' : 'copyByHand')}
          <pre className={styles.code}>{text}</pre>
        </div>
      )}
    </Panel>
  );
}
