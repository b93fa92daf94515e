import { type ReactNode, useState } from 'react';
import { useAction } from '../api';
import { gamePath } from '../game';
import { OrderTableDocument, type TableOrder } from '../generated/graphql';
import { useFormatter, useText } from '../language';
import { Badge, Button, ButtonLink, Choice, Confirm, Empty, ErrorNotice, Icon, Notice, Row, Stack } from '../ui';
import { CancelledSittings, CancelSitting } from './cancelling';
import { messages } from './messages';
import { organiserMessages } from './organiser-messages';
import { type Progress, useProgress } from './progress';
import { slipMessages } from './slip-messages';
import { isShort, send, type Sitting, type Table, type TournamentProps, useEntrantName } from './tournament';
import styles from './tournaments.module.css';

type Seats = Pick<Table, 'number' | 'entrants'> & Partial<Table>;
/** `sitting` is null in the seating drawn. */
type OnPick = ((entrant: number, sitting: number | null) => void) | undefined;

function State({ tournament, table, progress }: TournamentProps & { table: Seats; progress: Progress | undefined }) {
  const t = useText(messages);
  const slips = useText(slipMessages);
  if (table.voided) return <Badge tone="danger">{t('voided')}</Badge>;
  if (table.contested) return <Badge tone="warning">{t('contested')}</Badge>;
  if (table.over) return <Badge tone="good">{t('tableOver')}</Badge>;
  if (isShort(table)) return <Badge tone="warning">{slips('tooFewBadge')}</Badge>;
  if (progress?.arrivalDeadline) return <Badge tone="warning">{slips('arriving')}</Badge>;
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
  const slips = useText(slipMessages);
  const format = useFormatter();
  const awaited = table.entrants.filter((_, index) => progress?.waitingFor.includes(index + 1));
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
        {table.formerEntrants?.map(({ number }) => (
          <li key={number} className="muted">
            <bdi>{nameOf(number)}</bdi> <small>{slips('gone')}</small>
          </li>
        ))}
      </ol>
      {progress?.arrivalDeadline && (
        <p className="muted">
          {slips('missing', {
            names: format.list(awaited.map(({ number }) => nameOf(number))),
            time: format.dateTime(new Date(progress.arrivalDeadline), { timeStyle: 'medium' }),
          })}
        </p>
      )}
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
          {tournament.canOrganise && progress && progress.round > 0 && (
            <Orders {...{ tournament, table, progress }} onDone={progresses.refresh} />
          )}
        </Row>
      </TableCard>
    );
  });
}

/** The latest sitting or the seating drawn for the next, unless the reader picks an earlier one. */
export function Tables({ tournament, onPick: pick }: TournamentProps & { onPick: OnPick }) {
  const t = useText(messages);
  const nameOf = useEntrantName(tournament);
  const { sittings, nextSeating } = tournament;
  const latest = sittings.length + (nextSeating ? 1 : 0);
  const [picked, setPicked] = useState({ latest, number: latest });
  const number = picked.latest === latest ? picked.number : latest;
  const sitting = sittings[number - 1];
  const onPick = pick && ((entrant: number) => pick(entrant, sitting?.number ?? null));
  const options = Array.from({ length: latest }, (_, index) => ({ value: index + 1, label: index + 1 }));
  return (
    <Stack>
      <h2 className="visually-hidden">{t('TABLES')}</h2>
      {latest === 0 && <Empty icon="people">{t('noTables')}</Empty>}
      {latest > 1 && (
        <Choice
          label={t('sitting')}
          value={number}
          options={options}
          onChange={(value) => setPicked({ latest, number: value })}
        />
      )}
      {tournament.sameDeals && latest > 0 && !sitting?.ended && <p className="muted">{t('closedUntilEnd')}</p>}
      <div className={styles.tables}>
        {sitting ? (
          <SittingTables {...{ tournament, sitting, onPick }} />
        ) : (
          nextSeating?.map((table) => <TableCard key={table.number} {...{ tournament, table, nameOf, onPick }} />)
        )}
      </div>
      {sitting && tournament.canOrganise && <CancelSitting {...{ tournament, sitting }} />}
      <CancelledSittings tournament={tournament} />
    </Stack>
  );
}
