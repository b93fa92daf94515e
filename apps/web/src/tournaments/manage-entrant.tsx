import { useActions } from '../api';
import {
  DeleteEntrantDocument,
  type EntrantAttendance,
  GivePenaltyDocument,
  ReleaseEntrantDocument,
  RenameEntrantDocument,
  SeatStandInDocument,
  SetAttendanceDocument,
} from '../generated/graphql';
import { useText } from '../language';
import { Button, ErrorNotice, Form, Row, Stack, TextField, useForm } from '../ui';
import { organiserMessages } from './organiser-messages';
import { useProgress } from './progress';
import { Reseat } from './reseat';
import { slipMessages } from './slip-messages';
import { type Entrant, runningSitting, send, type Sitting, tableWith, type TournamentProps } from './tournament';
import styles from './tournaments.module.css';

interface ManageProps extends TournamentProps {
  readonly entrant: Entrant;
  /** The sitting whose table they were picked from. */
  readonly sitting: Sitting | undefined;
  readonly onDone: () => void;
}

export function ManageEntrant(props: ManageProps) {
  const { tournament, onDone } = props;
  const { number: entrant, name, attendance, player } = props.entrant;
  const t = useText(organiserMessages);
  const actions = useActions();
  const table = tableWith(runningSitting(tournament)?.tables, entrant);
  const slips = useText(slipMessages);
  const progresses = useProgress(tournament);
  const progress = table && progresses.of(table);
  const seat = (table?.entrants.findIndex(({ number }) => number === entrant) ?? 0) + 1;
  const needsBot = progress && progress.round > 0 && !progress.standIns.includes(seat);
  const hasPlayed = tournament.inPerson
    ? tournament.standings.some((line) => line.entrant.number === entrant && line.againstPar !== null)
    : tournament.sittings.some(({ tables }) => tableWith(tables, entrant));
  const penalise = useForm((field) =>
    send(tournament, GivePenaltyDocument, { entrant, points: Number(field('points')), reason: field('reason') }).then(
      onDone,
    ),
  );
  const rename = useForm((field) =>
    send(tournament, RenameEntrantDocument, { entrant, name: field('name').trim() || null }).then(onDone),
  );
  const attend = (to: EntrantAttendance) => () => send(tournament, SetAttendanceDocument, { entrant, attendance: to });
  const button = (key: 'bringBack' | 'markLeft' | 'remove' | 'standIn' | 'release', act: () => Promise<void>) => (
    <Button size="small" onClick={() => actions.run(key, () => act().then(onDone))}>
      {t(key)}
    </Button>
  );
  return (
    <Stack>
      <Reseat {...props} entrant={entrant} />
      <Row>
        {needsBot && button('standIn', () => send(tournament, SeatStandInDocument, { entrant }))}
        {attendance === 'PRESENT' ? button('markLeft', attend('WITHDRAWN')) : button('bringBack', attend('PRESENT'))}
        {attendance !== 'REMOVED' && button('remove', attend('REMOVED'))}
        {player &&
          tournament.inPerson &&
          button('release', () => send(tournament, ReleaseEntrantDocument, { entrant }))}
        {!hasPlayed && (
          <Button
            size="small"
            icon="trash"
            onClick={() =>
              actions.run('delete', () => send(tournament, DeleteEntrantDocument, { entrant }).then(onDone))
            }
          >
            {slips('deleteEntrant')}
          </Button>
        )}
      </Row>
      <ErrorNotice error={actions.error} />
      <details className={styles.more}>
        <summary>{t('penalty')}</summary>
        <Form action={penalise} submit={t('givePenalty')} variant="danger">
          <TextField
            name="points"
            label={t('penaltyPoints')}
            type="number"
            inputMode="numeric"
            required
            min={1}
            max={1000}
          />
          <TextField
            name="reason"
            label={t('reason')}
            help={t('reasonHelp')}
            required
            maxLength={200}
            autoComplete="off"
          />
        </Form>
      </details>
      {tournament.inPerson && (
        <details className={styles.more}>
          <summary>{t('rename')}</summary>
          <Form action={rename} submit={t('save')} variant="secondary">
            <TextField
              name="name"
              label={t('entrantName')}
              help={t('renameHelp')}
              maxLength={40}
              autoComplete="off"
              defaultValue={name}
            />
          </Form>
        </details>
      )}
    </Stack>
  );
}
