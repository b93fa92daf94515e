'use client';

import { command, invalidate, request, useQuery } from '../api';
import {
  BecomeOrganiserDocument,
  RenameSeasonDocument,
  SeasonCsvDocument,
  SeasonDocument,
  type SeasonQuery,
} from '../generated/graphql';
import { useText } from '../language';
import {
  ButtonLink,
  DialogButton,
  Empty,
  ErrorNotice,
  Form,
  Loading,
  Notice,
  OwnName,
  Page,
  Panel,
  PlayerName,
  Row,
  signIn,
  TextField,
  useForm,
  useRouteId,
} from '../ui';
import { messages } from './messages';
import { organiserMessages } from './organiser-messages';
import { CsvButton, Ranking } from './ranking';
import { TournamentList } from './tournament-list';
import styles from './tournaments.module.css';

type Season = NonNullable<SeasonQuery['season']>;

const readAgain = () => invalidate(SeasonDocument);

function Organisers({ season: { id: seasonId, name, organisers, canOrganise, group } }: { season: Season }) {
  const t = useText(organiserMessages);
  const rename = useForm((field) =>
    command(RenameSeasonDocument, () => ({ seasonId, name: field('name') })).then(readAgain),
  );
  return (
    <Panel title={t('organisers')}>
      <ul className={styles.lines}>
        {organisers.map((player) => (
          <li key={player.id}>
            <PlayerName player={player} />
          </li>
        ))}
      </ul>
      {group && <p className="muted">{t('runFromGroup')}</p>}
      {group && (
        <Row>
          <ButtonLink size="small" icon="people" href={`/groups/${group.id}/`}>
            {t('openGroup')}
          </ButtonLink>
          {canOrganise && (
            <DialogButton icon="edit" label={t('renameSeason')}>
              {() => (
                <Form action={rename} submit={t('save')} success={t('saved')}>
                  <TextField name="name" label={t('seasonName')} required maxLength={80} defaultValue={name} />
                </Form>
              )}
            </DialogButton>
          )}
        </Row>
      )}
    </Panel>
  );
}

export function SeasonPage() {
  const t = useText(messages);
  const organiser = useText(organiserMessages);
  const id = useRouteId();
  const { data, error, refresh } = useQuery(SeasonDocument, { id });
  const inviteCode = location.hash.slice(1);
  const accept = useForm(async (field) => {
    await signIn(field('ownName'));
    await command(BecomeOrganiserDocument, () => ({ seasonId: id, inviteCode }));
    readAgain();
  });
  if (!data)
    return (
      <Page title={organiser('season')}>{error ? <ErrorNotice error={error} onRetry={refresh} /> : <Loading />}</Page>
    );
  const { season } = data;
  if (!season) return <Page narrow title={t('missingSeason')} lead={t('missingLead')} />;

  const lines = season.standings.map(({ byEvening, qualified, name, ...line }) => ({
    ...line,
    name: name || t('erased'),
    byPart: byEvening,
    note: !qualified && t('fewEvenings'),
  }));
  const add = season.canOrganise && (
    <ButtonLink variant="primary" icon="plus" href={`/tournaments/?season=${id}`}>
      {t('newEvening')}
    </ButtonLink>
  );
  return (
    <Page
      title={season.name || organiser('season')}
      lead={t('seasonLead', { count: season.tournaments.length })}
      actions={add}
    >
      {inviteCode && !season.canOrganise && (
        <Panel title={organiser('invited')}>
          <Form action={accept} submit={organiser('accept')}>
            <OwnName />
          </Form>
        </Panel>
      )}
      {season.damagedTournamentIds.length > 0 && (
        <Notice tone="warning">{t('damagedEvenings', { count: season.damagedTournamentIds.length })}</Notice>
      )}
      <Panel bare title={t('STANDINGS')}>
        {lines.length === 0 ? (
          <Empty icon="trophy">{t('noStandings')}</Empty>
        ) : (
          <>
            <Ranking lines={lines} partLabel="eveningColumn" />
            <CsvButton
              name={season.name}
              read={async (form) => (await request(SeasonCsvDocument, { id, ...form })).season?.standingsCsv}
            />
          </>
        )}
        <p className="muted">
          {t('parRule')} {t('seasonRule')} {t('tieRule')}
        </p>
      </Panel>
      {season.tournaments.length > 0 && (
        <Panel bare title={t('evenings')}>
          <TournamentList tournaments={season.tournaments} />
        </Panel>
      )}
      <Organisers season={season} />
    </Page>
  );
}
