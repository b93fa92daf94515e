'use client';

import Link from 'next/link';
import { useRouter, useSearchParams } from 'next/navigation';
import { useState } from 'react';
import { command, randomId, useQuery, useToken } from '../api';
import { CreateTournamentDocument, MySeasonsDocument, MyTournamentsDocument } from '../generated/graphql';
import { useText } from '../language';
import {
  ButtonLink,
  Checkbox,
  Choice,
  ErrorNotice,
  Form,
  OwnName,
  Page,
  Panel,
  SelectField,
  signIn,
  useForm,
} from '../ui';
import { messages } from './messages';
import { organiserMessages } from './organiser-messages';
import { NumberSelect, PlanFields, planIn, SeasonField } from './plan-fields';
import { seasonPath, tournamentPath } from './tournament';
import { TournamentList } from './tournament-list';
import styles from './tournaments.module.css';

const TURN_SECONDS = [15, 30, 45, 90, 180];

function NewTournament() {
  const t = useText(organiserMessages);
  const router = useRouter();
  // One for the form, so that a second tap while the next page loads makes no second tournament.
  const [commandId] = useState(randomId);
  const [place, setPlace] = useState<'inPerson' | 'online'>('inPerson');
  const season = useSearchParams().get('season');
  const inPerson = place === 'inPerson';
  const create = useForm(async (field) => {
    await signIn(field('ownName'));
    const online = !inPerson && { sameDeals: field('sameDeals') !== '', turnSeconds: Number(field('turnSeconds')) };
    const input = {
      ...planIn(field),
      ...online,
      rounds: Number(field('rounds')),
      inPerson,
      seasonId: field('season') || null,
      commandId,
    };
    router.push(tournamentPath((await command(CreateTournamentDocument, () => ({ input }))).createTournament.id));
  });
  const places = (['inPerson', 'online'] as const).map((value) => ({ value, label: t(value) }));
  return (
    <Form action={create} submit={t('create')}>
      <Choice label={t('where')} help={t(`${place}Help`)} value={place} options={places} onChange={setPlace} />
      <PlanFields />
      <div className={styles.fields}>
        <NumberSelect name="rounds" label={t('rounds')} from={1} to={16} initial={2} />
        {!inPerson && (
          <SelectField name="turnSeconds" label={t('turnSeconds')} defaultValue={45}>
            {TURN_SECONDS.map((seconds) => (
              <option key={seconds} value={seconds}>
                {seconds} s
              </option>
            ))}
          </SelectField>
        )}
      </div>
      {!inPerson && <Checkbox name="sameDeals" label={t('sameDeals')} />}
      <SeasonField initial={season} />
      <OwnName />
    </Form>
  );
}

function Seasons() {
  const t = useText(organiserMessages);
  const seasons = useQuery(MySeasonsDocument, useToken() === null ? null : {}).data?.mySeasons ?? [];
  return (
    <Panel
      title={t('seasons')}
      actions={
        <ButtonLink size="small" href="/groups/">
          {t('groups')}
        </ButtonLink>
      }
    >
      <p className="muted">{t('seasonsLead')}</p>
      {seasons.length > 0 && (
        <ul className={styles.links}>
          {seasons.map(({ id, name }) => (
            <li key={id}>
              <Link href={seasonPath(id)} prefetch={false}>
                <strong dir="auto">{name}</strong>
              </Link>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}

export function TournamentsPage() {
  const t = useText(messages);
  const { data, error, refresh } = useQuery(MyTournamentsDocument, useToken() === null ? null : {});
  return (
    <Page narrow title={t('tournaments')} lead={t('lead')}>
      <ErrorNotice error={error} onRetry={refresh} />
      <Panel title={t('newTournament')}>
        <NewTournament />
      </Panel>
      {data && data.myTournaments.length > 0 && (
        <Panel bare title={t('mine')}>
          <TournamentList tournaments={data.myTournaments} />
        </Panel>
      )}
      <Seasons />
    </Page>
  );
}
