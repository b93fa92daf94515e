import { type ReactNode, useState } from 'react';
import { useAction, useQuery } from '../api';
import { gamePath } from '../game';
import {
  OrderTableDocument,
  type TableOrder,
  TableProgressDocument,
  type TableProgressQuery,
} from '../generated/graphql';
import { useText } from '../language';
import { Badge, Button, ButtonLink, Choice, Empty, ErrorNotice, Icon, Notice, Row, Stack } from '../ui';
import { Confirm } from './confirm';
import { messages } from './messages';
import { organiserMessages } from './organiser-messages';
import { send, type Sitting, type Table, type Tournament, type TournamentProps, useEntrantName } from './tournament';
import styles from './tournaments.module.css';

type Progress = NonNullable<TableProgressQuery['tournament']>['sittings'][number]['tables'][number]['progress'];
type Seats = Pick<Table, 'number' | 'entrants'> & Partial<Table>;

function useProgress({ id, inPerson, status }: Tournament) {
  const wanted = !inPerson && status === 'PLAYING';
  const { data, refresh } = useQuery(TableProgressDocument, wanted ? { id } : null);
  const tables = data?.tournament?.sittings.at(-1)?.tables;
  return {
    refresh,
    isDamaged: ({ gameId, over }: Table) => !over && tables?.find((table) => table.gameId === gameId)?.damaged === true,
    of: ({ gameId, over }: Table) =>
      over ? null : (tables?.find((table) => table.gameId === gameId)?.progress ?? null),
  };
}

function State({ tournament, table, progress }: TournamentProps & { table: Seats; progress: Progress | undefined }) {
  const t = useText(messages);
  if (table.voided) return <Badge tone="danger">{t('voided')}</Badge>;
  if (table.contested) return <Badge tone="warning">{t('contested')}</Badge>;
  if (table.over) return <Badge tone="good">{t('tableOver')}</Badge>;
  if (progress?.paused) return <Badge tone="warning">{t('paused')}</Badge>;
  if (progress) return <Badge>{t('roundOf', { round: progress.round, rounds: progress.rounds })}</Badge>;
  return (
    table.sheetId && <Badge>{t('roundOf', { round: (table.roundsPlayed ?? 0) + 1, rounds: tournament.rounds })}</Badge>
  );
}

interface TableCardProps extends TournamentProps {
  readonly table: Seats;
  readonly nameOf: (entrant: number) => string;
  readonly progress?: Progress;
  /** Makes each name a button. */
  readonly onPick?: ((entrant: number) => void) | undefined;
  readonly children?: ReactNode;
}

export function TableCard({ tournament, table, nameOf, progress, onPick, children }: TableCardProps) {
  const t = useText(messages);
  const held = progress?.standIns ?? table.absentSeats ?? [];
  return (
    <section className={styles.table} aria-label={t('table', { table: table.number })}>
      <header>
        <h3>{t('table', { table: table.number })}</h3>
        <State {...{ tournament, table, progress }} />
      </header>
      <ol>
        {table.entrants.map(({ number }, index) => (
          <li key={number} data-mine={number === tournament.myEntrant?.number || undefined}>
            {onPick ? (
              <button type="button" dir="auto" onClick={() => onPick(number)}>
                {nameOf(number)}
              </button>
            ) : (
              <bdi>{nameOf(number)}</bdi>
            )}
            {held.includes(index + 1) ? (
              <Icon name="bot" label={t('heldByBot')} />
            ) : (
              progress?.waitingFor.includes(index + 1) && <Icon name="clock" label={t('awaited')} />
            )}
            <b>{table.totals?.[index]}</b>
          </li>
        ))}
      </ol>
      {children}
    </section>
  );
}

function Orders({
  tournament,
  table,
  progress,
  onDone,
}: TournamentProps & { table: Table; progress: NonNullable<Progress>; onDone: () => void }) {
  const t = useText(organiserMessages);
  const give = (order: TableOrder) => send(tournament, OrderTableDocument, { table: table.number, order }).then(onDone);
  const toggle = useAction(() => give(progress.paused ? 'RESUME' : 'PAUSE'));
  return (
    <>
      <Button size="small" icon={progress.paused ? 'play' : 'pause'} busy={toggle.pending} onClick={() => toggle.run()}>
        {t(progress.paused ? 'resume' : 'pause')}
      </Button>
      {progress.round < progress.rounds && (
        <Confirm icon="flag" label={t('endAfterRound')} act={() => give('END_AFTER_ROUND')}>
          {t('endAfterRoundMeans')}
        </Confirm>
      )}
      <ErrorNotice error={toggle.error} />
    </>
  );
}

function Damaged({ tournament, table }: TournamentProps & { table: Table }) {
  const t = useText(organiserMessages);
  const setAside = () => send(tournament, OrderTableDocument, { table: table.number, order: 'SET_ASIDE' });
  return (
    <>
      <Notice tone="danger">{t('damaged')}</Notice>
      {tournament.canOrganise && (
        <Confirm icon="flag" label={t('setAside')} act={setAside}>
          {t('setAsideMeans')}
        </Confirm>
      )}
    </>
  );
}

function SittingTables({
  tournament,
  sitting,
  onPick,
}: TournamentProps & { sitting: Sitting; onPick: TableCardProps['onPick'] }) {
  const t = useText(messages);
  const nameOf = useEntrantName(tournament);
  const progresses = useProgress(tournament);
  const closed = tournament.sameDeals && !sitting.ended;
  return sitting.tables.map((table) => {
    const progress = progresses.of(table);
    return (
      <TableCard key={table.number} {...{ tournament, table, nameOf, progress, onPick }}>
        {progresses.isDamaged(table) && <Damaged {...{ tournament, table }} />}
        <Row>
          {table.sheetId && (
            <ButtonLink size="small" icon="edit" href={`/sheets/${table.sheetId}/`}>
              {t('sheet')}
            </ButtonLink>
          )}
          {table.gameId && !closed && !progresses.isDamaged(table) && (
            <ButtonLink size="small" icon="eye" href={gamePath(table.gameId)}>
              {t(table.over ? 'replay' : 'watch')}
            </ButtonLink>
          )}
          {tournament.canOrganise && progress && (
            <Orders {...{ tournament, table, progress }} onDone={progresses.refresh} />
          )}
        </Row>
      </TableCard>
    );
  });
}

/** The latest sitting or the seating drawn for the next, unless the reader picks an earlier one. */
export function Tables({ tournament, onPick }: TournamentProps & { onPick: TableCardProps['onPick'] }) {
  const t = useText(messages);
  const nameOf = useEntrantName(tournament);
  const { sittings, nextSeating } = tournament;
  const latest = sittings.length + (nextSeating ? 1 : 0);
  const [picked, setPicked] = useState({ latest, number: latest });
  const number = picked.latest === latest ? picked.number : latest;
  const sitting = sittings[number - 1];
  if (latest === 0) return <Empty icon="people">{t('noTables')}</Empty>;
  const options = Array.from({ length: latest }, (_, index) => ({ value: index + 1, label: index + 1 }));
  return (
    <Stack>
      <h2 className="visually-hidden">{t('TABLES')}</h2>
      {latest > 1 && (
        <Choice
          label={t('sitting')}
          value={number}
          options={options}
          onChange={(value) => setPicked({ latest, number: value })}
        />
      )}
      {tournament.sameDeals && !sitting?.ended && <p className="muted">{t('closedUntilEnd')}</p>}
      <div className={styles.tables}>
        {sitting ? (
          <SittingTables {...{ tournament, sitting, onPick }} />
        ) : (
          nextSeating?.map((table) => <TableCard key={table.number} {...{ tournament, table, nameOf, onPick }} />)
        )}
      </div>
    </Stack>
  );
}
