'use client';

import { hasEnded, waitingFor } from '@papayoo/engine';
import { useSearchParams } from 'next/navigation';
import { useEffect, useState } from 'react';
import { createStored, useMe } from '../api';
import { useText } from '../language';
import { ButtonLink, ErrorNotice, Loading, Notice, Page, Row, useAccountPath, useRouteId } from '../ui';
import { gamePath } from '../game/address';
import { messages } from '../game/messages';
import { type Game, useGame } from '../game/use-game';
import { useOriginalNames } from '../studio/use-practice';
import { Table } from '../table/table';
import { loadedApart } from './loaded-apart';

// Loaded apart, so that an invitation does not pay for the replay.
const Studio = loadedApart(async () => (await import('./studio')).Studio);

const namesPlace = (search: Pick<URLSearchParams, 'has'>) => ['step', 'seat', 'panel'].some((name) => search.has(name));

// A link to a place in a replay needs the studio next, which can travel while React starts.
if (typeof window !== 'undefined' && namesPlace(new URLSearchParams(location.search))) Studio.load();

/** The table that this browser showed last, so that a reload finds it as it was left. */
const lastTable = createStored('lastTable', (stored) => (typeof stored === 'string' ? stored : null));

export function GamePage() {
  const t = useText(messages);
  const id = useRouteId();
  const { game, missing, error, retry } = useGame(id);
  const { me, loading } = useMe();
  const accountPath = useAccountPath();

  if (missing) {
    // The server tells nobody why. This browser knows only whether it showed the table, and whether it is signed in.
    const why = lastTable.get() !== id ? 'missing' : me || loading ? 'shutOut' : 'signedOut';
    return (
      <Page narrow title={t(why)} lead={t(`${why}Lead`)}>
        <Row>
          {why === 'signedOut' && (
            <ButtonLink href={accountPath} variant="primary" icon="person">
              {t('signIn')}
            </ButtonLink>
          )}
          <ButtonLink href="/" variant={why === 'signedOut' ? 'secondary' : 'primary'} icon="back">
            {t('home')}
          </ButtonLink>
        </Row>
      </Page>
    );
  }
  const trouble = <ErrorNotice error={error} onRetry={retry} />;
  if (!game) return error ? <Page title={t('game')}>{trouble}</Page> : <Loading />;
  // Where an ended game opens depends on who the reader is.
  if (loading && hasEnded(game.latest)) return <Loading />;
  return (
    <>
      {trouble}
      <TableOrReplay key={id} game={game} />
    </>
  );
}

/** An ended game opens on its result for its players, and as a replay for others. One never dealt has no replay. */
const opensAtTable = ({ id, latest, mySeat }: Game): boolean =>
  !hasEnded(latest) || latest.round === 0 || mySeat !== null || lastTable.get() === id;

function TableOrReplay({ game: asPlayed }: { game: Game }) {
  const t = useText(messages);
  const game = useOriginalNames(asPlayed);
  const [belongs] = useState(() => opensAtTable(game));
  const atTable = !namesPlace(useSearchParams()) && belongs;
  useEffect(() => {
    if (atTable) lastTable.set(game.id);
  }, [atTable, game.id]);
  if (atTable) return <Table game={game} />;

  const back = (
    <ButtonLink href={gamePath(game.id, game.inviteCode)} variant="primary" size="small">
      {t('backToTable')}
    </ButtonLink>
  );
  return (
    <>
      {waitingFor(game.latest).some((seat) => seat === game.mySeat) && (
        <Notice tone="warning" action={back}>
          {t('yourTurn')}
        </Notice>
      )}
      <Studio game={game} />
    </>
  );
}
