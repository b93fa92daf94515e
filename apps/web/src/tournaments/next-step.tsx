import { SEAT_COUNT } from '@papayoo/engine';
import { useActions } from '../api';
import {
  ChangeTournamentDocument,
  DrawSeatingDocument,
  EndSittingDocument,
  ReseatSittingDocument,
  SetTournamentSeasonDocument,
  StartSittingDocument,
} from '../generated/graphql';
import { useText } from '../language';
import { Button, ButtonLink, Confirm, DialogButton, ErrorNotice, Form, Notice, Panel, Row, useForm } from '../ui';
import { AddNames } from './add-names';
import { organiserMessages } from './organiser-messages';
import { PlanFields, planIn, SeasonField } from './plan-fields';
import { slipMessages } from './slip-messages';
import { isShort, runningSitting, send, tournamentPath, type TournamentProps } from './tournament';

const FIRST_SITTING_NEEDS = 6;

function Settings({ tournament, onDone }: TournamentProps & { onDone: () => void }) {
  const t = useText(organiserMessages);
  const save = useForm(async (field) => {
    const { name, sittings, ...plan } = planIn(field);
    await send(tournament, ChangeTournamentDocument, {
      ...plan,
      sittings: sittings === tournament.sittingCount ? null : sittings,
      name: name === tournament.name ? null : name,
    });
    await send(tournament, SetTournamentSeasonDocument, { seasonId: field('season') || null });
    onDone();
  });
  return (
    <Form action={save} submit={t('save')}>
      <PlanFields tournament={tournament} />
      <SeasonField current={tournament.season} />
    </Form>
  );
}

/** What the organiser does next, and their tools. */
export function NextStep({ tournament }: TournamentProps) {
  const t = useText(organiserMessages);
  const slips = useText(slipMessages);
  const actions = useActions();
  const { id, status, sittings, nextSeating, inPerson } = tournament;
  const running = runningSitting(tournament);
  const number = sittings.length + 1;
  const present = tournament.entrants.filter(({ attendance }) => attendance === 'PRESENT').length;
  const between = status === 'OPEN' || status === 'BETWEEN_SITTINGS';
  const lacking = Math.max(
    0,
    SEAT_COUNT.min - present,
    status === 'OPEN' ? FIRST_SITTING_NEEDS - tournament.entrants.length : 0,
  );
  const isBlank = running?.tables.every(({ roundsPlayed }) => roundsPlayed === 0);
  const playing = running?.tables.filter(({ over }) => !over).length ?? 0;
  const contested = sittings.flatMap((sitting) =>
    sitting.tables.flatMap((table) => (table.contested ? [{ sitting: sitting.number, table }] : [])),
  );

  return (
    <Panel title={t('organiser')}>
      <p role="status">
        {running
          ? t('playing', { count: playing })
          : between
            ? t('present', { count: present, lacking })
            : t('finished')}
        {between && nextSeating && ` ${t('drawn')}`}
      </p>
      {contested.map(({ sitting, table }) => (
        <ButtonLink key={table.sheetId} variant="danger" icon="alert" href={`/sheets/${table.sheetId ?? ''}/`}>
          {t('settle', { sitting, table: table.number })}
        </ButtonLink>
      ))}
      {running?.tables.filter(isShort).map((table) => (
        <Notice key={table.number} tone="warning">
          {slips('tooFew', { table: table.number })}
        </Notice>
      ))}
      {between && lacking === 0 && (
        <Row>
          <Button
            variant="primary"
            icon="play"
            busy={actions.pending}
            onClick={() => actions.run('start', () => send(tournament, StartSittingDocument, { number }))}
          >
            {t('start', { number })}
          </Button>
          <Button
            icon="redo"
            busy={actions.pending}
            onClick={() => actions.run('draw', () => send(tournament, DrawSeatingDocument, {}))}
          >
            {t(nextSeating ? 'drawAgain' : 'draw')}
          </Button>
        </Row>
      )}
      <ErrorNotice error={actions.error} />
      <Row>
        {inPerson && status !== 'FINISHED' && (
          <DialogButton icon="plus" primary={lacking > 0} label={t('addNames')}>
            {(close) => <AddNames tournament={tournament} onDone={close} />}
          </DialogButton>
        )}
        {isBlank && inPerson && (
          <Confirm icon="redo" label={slips('reseat')} act={() => send(tournament, ReseatSittingDocument, {})}>
            {slips('reseatMeans', { count: present })}
          </Confirm>
        )}
        {status === 'FINISHED' && inPerson && !tournament.final && (
          <Confirm
            icon="lock"
            label={slips('makeFinal')}
            act={() => send(tournament, ChangeTournamentDocument, { sittings: sittings.length })}
          >
            {slips('makeFinalMeans')}
          </Confirm>
        )}
        {running && inPerson && (
          <Confirm
            icon="flag"
            label={t('endSitting')}
            act={() => send(tournament, EndSittingDocument, { number: running.number })}
          >
            {t('endSittingMeans', { count: playing })}
          </Confirm>
        )}
        {status === 'BETWEEN_SITTINGS' && (
          <Confirm
            icon="flag"
            label={t('endHere')}
            act={() => send(tournament, ChangeTournamentDocument, { sittings: sittings.length })}
          >
            {t('endHereMeans')}
          </Confirm>
        )}
        <ButtonLink size="small" icon="eye" href={tournamentPath(id, 'screen')} target="_blank">
          {t('projector')}
        </ButtonLink>
        {(running ?? nextSeating) && (
          <ButtonLink size="small" icon="list" href={tournamentPath(id, 'print')}>
            {t('seatingList')}
          </ButtonLink>
        )}
        <DialogButton icon="sliders" label={t('settings')}>
          {(close) => <Settings tournament={tournament} onDone={close} />}
        </DialogButton>
      </Row>
    </Panel>
  );
}
