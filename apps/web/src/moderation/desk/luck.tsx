import { useState } from 'react';
import { useQuery } from '../../api';
import figures from '../cases/cases.module.css';
import { people } from '../cases/seat-picker';
import { AuditLuckDocument, type WholeCaseFragment } from '../../generated/graphql';
import { useFormatter, useText } from '../../language';
import { ColumnHeads, ErrorNotice, Icon, Loading, SelectField, usePlayerName } from '../../ui';
import styles from './desk.module.css';
import { patternMessages } from './pattern-messages';

/** One player's deals and rolls across their games. It is background, so it gives no verdict on the disputed game. */
export function Luck({ of }: { of: WholeCaseFragment }) {
  const t = useText(patternMessages);
  const format = useFormatter();
  const nameOf = usePlayerName();
  const seats = people(of.seats);
  const complainant = of.entries.find(({ complaint }) => complaint?.reason === 'RIGGED_DEAL')?.author?.id;
  const [seat, setSeat] = useState(seats.find(({ player }) => player.id === complainant)?.seat ?? 0);
  const { data, error, loading } = useQuery(AuditLuckDocument, seat === 0 ? null : { gameId: of.id, seat });
  const luck = data?.audit.luck;
  return (
    <section className={styles.section}>
      <h2>{t('luck')}</h2>
      <p className="muted">{t('aboutLuck')}</p>
      <SelectField label={t('choose')} hideLabel value={seat} onChange={({ target }) => setSeat(Number(target.value))}>
        <option value={0}>{t('choose')}</option>
        {seats.map((each) => (
          <option key={each.seat} value={each.seat}>
            {nameOf(each.player)}
          </option>
        ))}
      </SelectField>
      {loading && <Loading />}
      <ErrorNotice error={error} />
      {luck && (
        <>
          <p>{t(`luck${luck.verdict}`, { rounds: luck.rounds, needed: luck.roundsToClear })}</p>
          <table className={figures.figures} hidden={luck.rounds === 0}>
            <caption>{t('sample', { rounds: luck.rounds, games: luck.games })}</caption>
            <ColumnHeads names={(['count', 'observed', 'expected', 'range'] as const).map((name) => t(name))} />
            <tbody>
              {luck.counts.map(({ code, observed, expected, low, high, unusual }) => (
                <tr key={code}>
                  <th scope="row">{t(code)}</th>
                  <td>
                    {unusual && <Icon name="alert" label={t('unusual')} />} <b>{observed}</b>
                  </td>
                  <td>{format.number(expected, { minimumFractionDigits: 1, maximumFractionDigits: 1 })}</td>
                  <td>
                    {low}–{high}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </>
      )}
    </section>
  );
}
