import Link from 'next/link';
import { useState } from 'react';
import { useQuery } from '../api';
import { DailyMonthPanelDocument, type MonthRowFragment } from '../generated/graphql';
import { useFormatter, useText } from '../language';
import { Empty, ErrorNotice, IconButton, Loading, Panel } from '../ui';
import styles from './deal-sets.module.css';
import { messages } from './messages';
import { setPath } from './paths';
import { Entrant, RankTable } from './standings';
import { useWording } from './wording';

export function Month() {
  const t = useText(messages);
  const format = useFormatter();
  const { dayOf } = useWording();
  const [back, setBack] = useState(0);
  const current = useQuery(DailyMonthPanelDocument, { month: null }).data?.dailyMonth.month;
  const start = new Date(current ?? 0);
  start.setUTCMonth(start.getUTCMonth() - back);
  const { data, error, refresh } = useQuery(DailyMonthPanelDocument, {
    month: back === 0 ? null : start.toISOString().slice(0, 7),
  });
  if (!current) return error ? <ErrorNotice error={error} onRetry={refresh} /> : <Loading />;

  const { days = [], standings = [], programs = [], myStanding: own } = data?.dailyMonth ?? {};
  const isListed = [...standings, ...programs].some(({ player }) => player.id === own?.player.id);
  const people = own && !isListed ? [...standings, own] : standings;
  const title = format.dateTime(start, { month: 'long', year: 'numeric', timeZone: 'UTC' });
  const table = (caption: string, rows: readonly MonthRowFragment[]) => (
    <RankTable
      caption={caption}
      columns={[t('score'), t('days')]}
      lines={rows.map(({ player, rank, score, days: played }) => ({
        playerId: player.id,
        rank,
        who: <Entrant player={player} />,
        figures: [format.number(score), played],
      }))}
    />
  );
  const arrows = (
    <>
      <IconButton icon="left" label={t('previousMonth')} onClick={() => setBack(back + 1)} />
      <IconButton icon="right" label={t('nextMonth')} disabled={back === 0} onClick={() => setBack(back - 1)} />
    </>
  );
  return (
    <Panel title={<span className={styles.month}>{title}</span>} actions={arrows}>
      <p className="muted">{t('monthLead')}</p>
      <ErrorNotice error={error} onRetry={refresh} />
      <div className={styles.days}>
        {days.map((set) => (
          <Link
            key={set.id}
            href={setPath(set.id)}
            prefetch={false}
            aria-label={`${dayOf(set.day ?? '')}, ${t(set.myGame?.status === 'FINISHED' ? 'played' : 'toPlay')}`}
            data-played={set.myGame?.status === 'FINISHED' || undefined}
          >
            {Number(set.day?.slice(-2))}
          </Link>
        ))}
      </div>
      {people.length > 0 ? table(title, people) : data && <Empty icon="trophy">{t('nobody')}</Empty>}
      {programs.length > 0 && <h3>{t('programs')}</h3>}
      {programs.length > 0 && table(t('programs'), programs)}
    </Panel>
  );
}
