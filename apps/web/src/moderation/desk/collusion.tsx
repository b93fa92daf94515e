import { useState } from 'react';
import { useQuery } from '../../api';
import { people, SeatPicker } from '../cases/seat-picker';
import figures from '../cases/cases.module.css';
import { gamePath } from '../../game';
import { AuditCollusionDocument, type AuditCollusionQuery, type WholeCaseFragment } from '../../generated/graphql';
import { useText } from '../../language';
import { ErrorNotice, Icon, Loading, usePlayerName } from '../../ui';
import { CardRow } from './card-row';
import styles from './desk.module.css';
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
    seats.length === 2 ? { gameId: of.id, seats: [...seats] } : null,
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
      {report && <Findings report={report} />}
    </section>
  );
}

function Findings({ report }: { report: Report }) {
  const t = useText(patternMessages);
  const nameOf = usePlayerName();
  const { verdict, sharedGames: games, signals, weightiest, togetherness } = report;
  const share = ({ favours, chances }: Report['signals'][number]['toPartner']) => t('share', { favours, chances });
  return (
    <>
      <FindingNotice finding={verdict} title={t(`favours${verdict}`)}>
        {t(games === 0 ? 'noSharedGame' : `aboutFavours${verdict}`, { games })}
      </FindingNotice>
      {games > 0 && (
        <table className={figures.figures}>
          <caption>{t('favoursDone')}</caption>
          <thead>
            <tr>
              {(['favour', 'toPartner', 'selfish', 'toOthers'] as const).map((name) => (
                <th key={name} scope="col">
                  {t(name)}
                </th>
              ))}
            </tr>
          </thead>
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
      {verdict !== 'NOT_FOUND' && weightiest.length > 0 && (
        <>
          <h3>{t('weightiest')}</h3>
          {verdict === 'CANNOT_TELL' && <p className="muted">{t('honestToo')}</p>}
          <ol className={styles.plays}>
            {weightiest.map((play) => (
              <Play key={`${play.gameId} ${play.seq}`} play={play} />
            ))}
          </ol>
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

function Play({ play }: { play: Report['weightiest'][number] }) {
  const t = useText(patternMessages);
  const nameOf = usePlayerName();
  return (
    <li>
      {t.rich(`play${play.code}`, {
        giver: nameOf(play.player),
        receiver: nameOf(play.receiver),
        points: play.pointsSpared ?? 0,
        cards: () => <CardRow cards={play.cards} />,
        harshest: () => <CardRow cards={play.harshest} />,
      })}{' '}
      <a href={gamePath(play.gameId, null, play.seq)} target="_blank" rel="noreferrer">
        {t('openPlay')}
      </a>
    </li>
  );
}
