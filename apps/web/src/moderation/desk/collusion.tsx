import { useState } from 'react';
import { useQuery } from '../../api';
import { people, SeatPicker } from '../cases/seat-picker';
import figures from '../cases/cases.module.css';
import { AuditCollusionDocument, type AuditCollusionQuery, type WholeCaseFragment } from '../../generated/graphql';
import { useText } from '../../language';
import { ColumnHeads, ErrorNotice, Icon, Loading, usePlayerName } from '../../ui';
import styles from './desk.module.css';
import { Favours } from './favours';
import { FindingNotice } from './finding';
import { patternMessages } from './pattern-messages';

type Report = AuditCollusionQuery['audit']['league'];

/** For "in league": how two players treat each other, against how they treat the rest. */
export function Collusion({ of }: { of: WholeCaseFragment }) {
  const t = useText(patternMessages);
  const accused = of.entries.find(({ complaint }) => complaint?.reason === 'IN_LEAGUE')?.complaint?.accusedSeats;
  const [seats, setSeats] = useState<readonly number[]>(accused?.slice(0, 2) ?? []);
  const { data, error, loading } = useQuery(
    AuditCollusionDocument,
    seats.length === 2 ? { gameId: of.id, seats: seats.toSorted() } : null,
  );
  const report = data?.audit.league;
  return (
    <section className={styles.section}>
      <h2>{t('collusion')}</h2>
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
      {report && <Findings gameId={of.id} report={report} />}
    </section>
  );
}

/** The plays behind an answer to "in league". */
export function PairInGame({ gameId, seats }: { gameId: string; seats: readonly number[] }) {
  const { data, error } = useQuery(AuditCollusionDocument, { gameId, seats: seats.toSorted() });
  return data ? <DisputedGame {...data.audit.league.disputedGame} /> : <ErrorNotice error={error} />;
}

function DisputedGame({ verdict, toPartner, selfishFavours: selfish, plays }: Report['disputedGame']) {
  const t = useText(patternMessages);
  return (
    <>
      <h3>{t('thisGame')}</h3>
      <p>
        {t('favoursInGame', { ...toPartner, selfish })} {toPartner.chances > 0 && t(`game${verdict}`)}
      </p>
      <Favours plays={plays} />
    </>
  );
}

function Findings({ gameId, report }: { gameId: string; report: Report }) {
  const t = useText(patternMessages);
  const nameOf = usePlayerName();
  const { verdict, historyVerdict, sharedGames: games, signals, togetherness } = report;
  const weightiest = report.weightiest.filter((play) => play.gameId !== gameId);
  const share = ({ favours, chances }: Report['signals'][number]['toPartner']) => t('share', { favours, chances });
  return (
    <>
      <FindingNotice finding={verdict} title={t(`favours${verdict}`)}>
        {t(games === 0 ? 'noSharedGame' : `aboutFavours${verdict}`)}
      </FindingNotice>
      <DisputedGame {...report.disputedGame} />
      <h3>{t('allGames')}</h3>
      <p>{t(`history${historyVerdict}`, { games })}</p>
      {games > 0 && (
        <table className={figures.figures}>
          <caption>{t('favoursDone')}</caption>
          <ColumnHeads names={(['favour', 'toPartner', 'selfish', 'toOthers'] as const).map((name) => t(name))} />
          <tbody>
            {signals.map(({ code, raised, toPartner, toOthers, selfishFavours }) => (
              <tr key={code}>
                <th scope="row">{t(code)}</th>
                <td>
                  {raised && <Icon name="alert" label={t('unusual')} />} <b>{share(toPartner)}</b>
                </td>
                <td>{share({ ...toPartner, favours: selfishFavours })}</td>
                <td>{share(toOthers)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {historyVerdict !== 'NOT_FOUND' && weightiest.length > 0 && (
        <>
          <h3>{t('weightiest')}</h3>
          {historyVerdict === 'CANNOT_TELL' && <p className="muted">{t('honestToo')}</p>}
          <Favours plays={weightiest} />
        </>
      )}
      {togetherness.map(({ player, ...counts }) => (
        <small key={player.id} className="muted">
          {t('together', { name: nameOf(player), ...counts })}
        </small>
      ))}
    </>
  );
}
