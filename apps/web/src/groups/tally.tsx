import Link from 'next/link';
import { useState } from 'react';
import { useQuery } from '../api';
import {
  GroupRecordsDocument,
  GroupTallyDocument,
  HeadToHeadDocument,
  type TallyLineFragment,
  type TallySource,
} from '../generated/graphql';
import { useFormatter, useText } from '../language';
import { Choice, ColumnHeads, Dialog, Empty, ErrorNotice, IconButton, Loading, Panel, useNow, usePar } from '../ui';
import { activityPath, type GroupProps } from './group';
import styles from './groups.module.css';
import { messages } from './messages';
import { useLineName } from './names';
import { periodOf, type Span, SPANS } from './period';

const SOURCES = ['ONLINE', 'SHEETS'] as const;
type SourceProps = GroupProps & { readonly source: TallySource };

function HeadToHead({ group, source, line }: SourceProps & { line: number }) {
  const t = useText(messages);
  const nameOf = useLineName(group.roster);
  const { data, error, refresh } = useQuery(HeadToHeadDocument, { id: group.id, line, source });
  const rows = data?.group?.headToHead;
  if (!rows) return error ? <ErrorNotice error={error} onRetry={refresh} /> : <Loading />;
  if (rows.length === 0) return <Empty icon="people">{t('noMeetings')}</Empty>;
  return (
    <table className={styles.figures}>
      <caption>{t('headToHead', { source })}</caption>
      <ColumnHeads names={[t('against'), t('games'), t('ahead'), t('behind')]} />
      <tbody>
        {rows.map(({ other, games, ahead, behind }) => (
          <tr key={other.number}>
            <th scope="row">
              <bdi>{nameOf(other)}</bdi>
            </th>
            <td>{games}</td>
            <td>{ahead}</td>
            <td>{behind}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Standings({ group, source, lines }: SourceProps & { lines: readonly TallyLineFragment[] }) {
  const t = useText(messages);
  const par = usePar();
  const lineName = useLineName(group.roster);
  const nameOf = ({ line, name }: TallyLineFragment) => lineName({ number: line, name });
  const [picked, pick] = useState<TallyLineFragment | null>(null);
  return (
    <Panel bare title={t(source)}>
      <table className={styles.figures}>
        <ColumnHeads names={[t('name'), t('againstPar'), t('games'), t('wins')]} />
        <tbody>
          {lines.map((row) => (
            <tr key={row.line} data-mine={group.myLines.some(({ number }) => number === row.line) || undefined}>
              <th scope="row">
                <button type="button" aria-haspopup="dialog" onClick={() => pick(row)}>
                  <bdi>{nameOf(row)}</bdi>
                </button>
              </th>
              <td>
                <b>{par(row.againstPar)}</b>
              </td>
              <td>{row.games}</td>
              <td>{row.wins}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {source === 'SHEETS' && <p className="muted">{t('provesNothing')}</p>}
      <Dialog open={picked !== null} onClose={() => pick(null)} title={picked ? nameOf(picked) : ''}>
        {picked && <HeadToHead group={group} source={source} line={picked.line} />}
      </Dialog>
    </Panel>
  );
}

function Records({ group }: GroupProps) {
  const t = useText(messages);
  const par = usePar();
  const format = useFormatter();
  const all = useQuery(GroupRecordsDocument, { id: group.id }).data?.group;
  return SOURCES.map(
    (source) =>
      all?.[source][0] && (
        <Panel bare key={source} title={t('records', { source })}>
          <ul className={styles.records}>
            {all[source].map(({ kind, value, holder, at, gameId, sheetId }) => (
              <li key={kind}>
                <Link
                  href={activityPath({ kind: gameId ? 'GAME' : 'SHEET', id: gameId ?? sheetId ?? '' })}
                  prefetch={false}
                >
                  <small>{t(kind)}</small> <b>{kind === 'WORST_ROUND' ? value : par(value)}</b>{' '}
                  <bdi>{holder.name || t('erased')}</bdi>{' '}
                  <small>{format.dateTime(new Date(at), { dateStyle: 'medium' })}</small>
                </Link>
              </li>
            ))}
          </ul>
        </Panel>
      ),
  );
}

export function Tally({ group }: GroupProps) {
  const t = useText(messages);
  const format = useFormatter();
  const [{ span, back }, choose] = useState<{ span: Span; back: number }>({ span: 'allTime', back: 0 });
  const period = periodOf(span, back, new Date(useNow(60_000)));
  const { data, error, refresh } = useQuery(GroupTallyDocument, {
    id: group.id,
    from: period?.from.toISOString() ?? null,
    to: period?.to.toISOString() ?? null,
  });
  const tallies = SOURCES.map((source) => ({
    source,
    lines: data?.group?.[source].filter(({ games }) => games > 0) ?? [],
  })).filter(({ lines }) => lines.length > 0);
  return (
    <>
      <div className={styles.period}>
        <Choice
          hideLabel
          label={t('period')}
          value={span}
          options={SPANS.map((value) => ({ value, label: t(value) }))}
          onChange={(chosen) => choose({ span: chosen, back: 0 })}
        />
        {period && (
          <div>
            <IconButton icon="left" label={t('earlier')} onClick={() => choose({ span, back: back + 1 })} />
            <strong role="status">
              {format.dateTime(
                period.from,
                span === 'month' ? { month: 'long', year: 'numeric' } : { year: 'numeric' },
              )}
            </strong>
            <IconButton
              icon="right"
              label={t('later')}
              disabled={back === 0}
              onClick={() => choose({ span, back: back - 1 })}
            />
          </div>
        )}
      </div>
      <ErrorNotice error={error} onRetry={refresh} />
      {!data && !error && <Loading />}
      {data && tallies.length === 0 && <Empty icon="chart">{t(period ? 'noneThen' : 'noTally')}</Empty>}
      {tallies.map((tally) => (
        <Standings key={tally.source} group={group} {...tally} />
      ))}
      {tallies.length > 0 && <p className="muted">{t('parRule')}</p>}
      <Records group={group} />
    </>
  );
}
