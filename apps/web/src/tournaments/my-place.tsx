import { useState } from 'react';
import { useAction, useMe } from '../api';
import { gamePath } from '../game';
import { JoinTournamentDocument, WithdrawFromTournamentDocument } from '../generated/graphql';
import { useFormatter, useText } from '../language';
import { Slot } from '../slots';
import {
  Button,
  ButtonLink,
  ErrorNotice,
  Form,
  Notice,
  OwnName,
  Panel,
  Row,
  SelectField,
  signIn,
  useForm,
} from '../ui';
import { messages } from './messages';
import { runningSitting, send, tableWith, type TournamentProps, useEntrantName } from './tournament';
import styles from './tournaments.module.css';

export function Join({ tournament }: TournamentProps) {
  const t = useText(messages);
  const { me } = useMe();
  const nameOf = useEntrantName(tournament);
  const free = tournament.entrants.filter(
    ({ player, name, attendance }) => !player && name && attendance !== 'REMOVED',
  );
  const [picked, setPicked] = useState('');
  const claimed = free.find(({ number }) => String(number) === picked);
  const isNew = free.length === 0 || picked === 'new';
  const join = useForm(async (field) => {
    await signIn(claimed?.name ?? field('ownName'));
    await send(tournament, JoinTournamentDocument, { entrant: claimed?.number ?? null });
  });
  return (
    <Form action={join} submit={t(isNew ? 'join' : 'claim')} variant={tournament.canOrganise ? 'secondary' : 'primary'}>
      {free.length > 0 && (
        <SelectField
          label={t('whoAreYou')}
          required
          value={claimed || isNew ? picked : ''}
          onChange={({ target }) => setPicked(target.value)}
        >
          <option value="" />
          {free
            .toSorted((a, b) => a.name.localeCompare(b.name))
            .map(({ number }) => (
              <option key={number} value={number}>
                {nameOf(number)}
              </option>
            ))}
          <option value="new">{t('notListed')}</option>
        </SelectField>
      )}
      {isNew && (me ? <p>{t('joinAs', { name: me.name })}</p> : <OwnName />)}
      {isNew && tournament.sittings.length > 0 && <p className="muted">{t('lateArrival')}</p>}
    </Form>
  );
}

export function Withdraw({ tournament }: TournamentProps) {
  const t = useText(messages);
  const withdraw = useAction(() => send(tournament, WithdrawFromTournamentDocument, {}));
  return (
    <>
      <Row>
        <Button size="small" icon="leave" busy={withdraw.pending} onClick={() => withdraw.run()}>
          {t('withdraw')}
        </Button>
      </Row>
      <ErrorNotice error={withdraw.error} />
    </>
  );
}

/** The first thing that a player needs: how to get in, or where to sit. */
export function MyPlace({ tournament }: TournamentProps) {
  const t = useText(messages);
  const format = useFormatter();
  const nameOf = useEntrantName(tournament);
  const { myEntrant: mine, status, canOrganise, inPerson } = tournament;
  const back = useAction(() => send(tournament, JoinTournamentDocument, {}));
  if (status === 'FINISHED') return null;
  if (!mine)
    return (
      !canOrganise && (
        <Panel title={t('takePart')}>
          <Join tournament={tournament} />
        </Panel>
      )
    );

  const sitting = runningSitting(tournament);
  const table = tableWith(sitting?.tables, mine.number);
  const seats = table ?? (sitting ? undefined : tableWith(tournament.nextSeating, mine.number));
  if (mine.attendance === 'REMOVED') return <Notice tone="warning">{t('removed')}</Notice>;
  if (seats && !table?.over) {
    const others = seats.entrants.flatMap(({ number }) => (number === mine.number ? [] : nameOf(number)));
    const href = table?.gameId ? gamePath(table.gameId) : table?.sheetId && `/sheets/${table.sheetId}/`;
    return (
      <section className={styles.mine} aria-live="polite">
        <h2>{t('yourTable', { name: nameOf(mine.number), table: seats.number })}</h2>
        <p>{t('with', { names: format.list(others) })}</p>
        {table?.sheetId && <Slot name="sheetAhead" sheetId={table.sheetId} />}
        {href ? (
          <ButtonLink variant="gold" icon={inPerson ? 'edit' : 'cards'} href={href}>
            {t(inPerson ? 'openSheet' : 'goToTable')}
          </ButtonLink>
        ) : (
          <p>{t('aboutToStart')}</p>
        )}
      </section>
    );
  }
  if (mine.attendance === 'WITHDRAWN') {
    return (
      <>
        <Notice
          action={
            <Button size="small" busy={back.pending} onClick={() => back.run()}>
              {t('comeBack')}
            </Button>
          }
        >
          {t('withdrawn')}
        </Notice>
        <ErrorNotice error={back.error} />
      </>
    );
  }
  const waiting = table ? 'tableDone' : sitting ? 'nextSitting' : inPerson ? 'enteredInPerson' : 'enteredOnline';
  return (
    <>
      <Notice tone="good">{t(waiting, { name: nameOf(mine.number) })}</Notice>
      {!table && <Slot name="awaiting" what="table" />}
    </>
  );
}
