import { useState } from 'react';
import { useQuery } from '../api';
import { people, SeatPicker } from '../cases/seat-picker';
import { gamePath } from '../game';
import { AuditLeagueDocument, type AuditLeagueQuery, type WholeCaseFragment } from '../generated/graphql';
import { useText } from '../language';
import { Badge, ErrorNotice, Loading, Notice, usePlayerName } from '../ui';
import { auditMessages } from './audit-messages';
import { CardRow } from './card-row';
import styles from './desk.module.css';

type Report = AuditLeagueQuery['audit']['league'];

/** For "in league": how two players treat each other, against how they treat the rest. */
export function League({ of }: { of: WholeCaseFragment }) {
  const t = useText(auditMessages);
  const nameOf = usePlayerName();
  const accused = of.entries.find(({ complaint }) => complaint?.reason === 'IN_LEAGUE')?.complaint?.accusedSeats;
  const [seats, setSeats] = useState<readonly number[]>(accused?.slice(0, 2) ?? []);
  const { data, error, loading } = useQuery(
    AuditLeagueDocument,
    seats.length === 2 ? { gameId: of.id, seats: [...seats] } : null,
  );
  const league = data?.audit.league;
  return (
    <section className={styles.section}>
      <h2>{t('league')}</h2>
      {people(of.seats).length < 2 ? (
        <p className="muted">{t('needsTwo')}</p>
      ) : (
        <SeatPicker
          label={t('pair')}
          seats={people(of.seats)}
          picked={seats}
          onChange={(all) => setSeats(all.slice(-2))}
        />
      )}
      {loading && <Loading />}
      <ErrorNotice error={error} />
      {league && (
        <>
          <Notice tone={league.flagged ? 'warning' : 'info'}>
            {t(league.flagged ? 'flagged' : 'notFlagged', { games: league.sharedGames })}
          </Notice>
          {league.togetherness.map(({ player, games, together }) => (
            <p key={player.id}>{t('together', { name: nameOf(player), games, together })}</p>
          ))}
          {league.signals.map((signal) => (
            <Signal key={signal.code} signal={signal} threshold={league.threshold} />
          ))}
        </>
      )}
    </section>
  );
}

function Signal({ signal, threshold }: { signal: Report['signals'][number]; threshold: number }) {
  const t = useText(auditMessages);
  const { code, score, raised, plays } = signal;
  return (
    <div>
      <b>{t(code)}</b>{' '}
      {score !== null && <Badge tone={raised ? 'warning' : 'neutral'}>{t('score', { score, threshold })}</Badge>}
      {(['toPartner', 'toOthers'] as const).map((side) => (
        <p key={side}>{t(side, { chances: signal[side].chances, kindness: signal[side].kindness ?? 0 })}</p>
      ))}
      {plays.length > 0 && (
        <details className={styles.plays}>
          <summary>{t('plays', { count: plays.length })}</summary>
          {plays.map(({ gameId, seq, cards }) => (
            <a key={`${gameId} ${seq}`} href={gamePath(gameId, null, seq)} target="_blank" rel="noreferrer">
              <CardRow cards={cards} />
            </a>
          ))}
        </details>
      )}
    </div>
  );
}
