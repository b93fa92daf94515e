'use client';

import Link from 'next/link';
import { useSearchParams } from 'next/navigation';
import { useState } from 'react';
import { useConnection, useQuery } from '../api';
import { TournamentDocument } from '../generated/graphql';
import { useText } from '../language';
import { Slot } from '../slots';
import { Badge, ButtonLink, Choice, Dialog, DialogButton, ErrorNotice, Loading, Notice, Page, useRouteId } from '../ui';
import { Entrants } from './entrants';
import { History } from './history';
import { ManageEntrant } from './manage-entrant';
import { messages } from './messages';
import { MyPlace } from './my-place';
import { NextStep } from './next-step';
import { Projector } from './projector';
import { Podium } from './ranking';
import { SeatingList } from './seating-list';
import { ShareLink } from '../ui/share-link';
import { isProvisional, Standings, useLines } from './standings';
import { Tables } from './tables';
import {
  runningSitting,
  seasonPath,
  type Tournament,
  tournamentPath,
  type TournamentProps,
  useEntrantName,
  useTakenToTable,
} from './tournament';
import styles from './tournaments.module.css';

const PARTS = ['TABLES', 'STANDINGS', 'ENTRANTS'] as const;
type Part = (typeof PARTS)[number];

function usualPart({ status, nextSeating }: Tournament): Part {
  if (status === 'PLAYING' || nextSeating) return 'TABLES';
  return status === 'OPEN' ? 'ENTRANTS' : 'STANDINGS';
}

/** It shows the part that suits the moment. The reader's own choice lasts until the evening moves on. */
function Parts({ tournament }: TournamentProps) {
  const t = useText(messages);
  const nameOf = useEntrantName(tournament);
  const usual = usualPart(tournament);
  const [choice, setChoice] = useState({ usual, part: usual });
  if (choice.usual !== usual) setChoice({ usual, part: usual });
  const { part } = choice;
  const [managed, setManaged] = useState<{ entrant: number; sitting: number | null } | null>(null);
  const entrant = tournament.entrants.find(({ number }) => number === managed?.entrant);
  const sitting = tournament.sittings.find(({ number }) => number === managed?.sitting);
  const pick = (picked: number, from = runningSitting(tournament)?.number ?? null) =>
    setManaged({ entrant: picked, sitting: from });
  const onPick = tournament.canOrganise ? pick : undefined;
  const close = () => setManaged(null);
  return (
    <div className={styles.parts}>
      <Choice
        hideLabel
        label={t('show')}
        value={part}
        options={PARTS.map((value) => ({ value, label: t(value) }))}
        onChange={(next) => setChoice({ usual, part: next })}
      />
      {part === 'TABLES' && <Tables tournament={tournament} onPick={onPick} />}
      {part === 'STANDINGS' && <Standings tournament={tournament} />}
      {part === 'ENTRANTS' && <Entrants tournament={tournament} onPick={onPick} />}
      <Dialog open={entrant !== undefined} onClose={close} title={nameOf(managed?.entrant ?? 0)}>
        {entrant && <ManageEntrant {...{ tournament, entrant, sitting }} onDone={close} />}
      </Dialog>
    </div>
  );
}

function Evening({ tournament }: TournamentProps) {
  const t = useText(messages);
  const { id, name, status, season, sittings, sittingCount, rounds, inPerson, canOrganise } = tournament;
  const lines = useLines(tournament);
  const lost = useConnection() === 'lost';
  useTakenToTable(tournament);
  const lead = (
    <>
      {t(inPerson ? 'planInPerson' : 'planOnline', { sittings: sittingCount, rounds })}{' '}
      {season && (
        <Link href={seasonPath(season.id)} prefetch={false}>
          {season.name}
        </Link>
      )}
    </>
  );
  const actions = (
    <>
      <Badge tone={lost ? 'warning' : status === 'FINISHED' ? 'neutral' : 'good'}>
        {lost
          ? t('notLive')
          : status === 'PLAYING'
            ? t('sittingOf', { sitting: sittings.length, sittings: sittingCount })
            : t(status)}
      </Badge>
      <DialogButton
        icon="share"
        primary={canOrganise && !inPerson && status === 'OPEN'}
        label={t(status === 'FINISHED' ? 'share' : 'invite')}
      >
        {() => <ShareLink path={tournamentPath(id)} help={t('linkHelp')} />}
      </DialogButton>
      <DialogButton icon="clock" iconOnly label={t('history')}>
        {() => <History tournament={tournament} />}
      </DialogButton>
    </>
  );
  return (
    <Page title={name || t('tournament')} lead={lead} actions={actions}>
      <div className={styles.evening}>
        <div className={styles.side}>
          {status === 'FINISHED' && <Podium lines={lines} />}
          {status === 'FINISHED' && isProvisional(tournament) && <Notice tone="warning">{t('provisional')}</Notice>}
          <MyPlace tournament={tournament} />
          {canOrganise && <NextStep tournament={tournament} />}
          {canOrganise && season && (
            <Slot
              name="seasonEvening"
              seasonId={season.id}
              tournamentId={id}
              takesNames={inPerson && status !== 'FINISHED'}
            />
          )}
        </div>
        <Parts tournament={tournament} />
      </div>
    </Page>
  );
}

export function TournamentPage() {
  const t = useText(messages);
  const view = useSearchParams().get('view');
  const id = useRouteId();
  const { data, error, refresh } = useQuery(TournamentDocument, { id });
  // Joining signs a newcomer in, which has the tournament read again. The form and its outcome stay meanwhile.
  const [held, setHeld] = useState(data);
  if (data && data !== held) setHeld(data);
  const tournament = data
    ? data.tournament
    : held?.tournament?.id === id && !held.tournament.canOrganise
      ? held.tournament
      : undefined;

  if (tournament === null) {
    return (
      <Page narrow title={t('missing')} lead={t('missingLead')}>
        <ButtonLink href="/tournaments/">{t('tournaments')}</ButtonLink>
      </Page>
    );
  }
  if (!tournament)
    return <Page title={t('tournament')}>{error ? <ErrorNotice error={error} onRetry={refresh} /> : <Loading />}</Page>;
  if (view === 'screen') return <Projector tournament={tournament} />;
  return view === 'print' ? <SeatingList tournament={tournament} /> : <Evening tournament={tournament} />;
}
