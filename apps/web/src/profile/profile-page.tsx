'use client';

import { useState } from 'react';
import { useMe, useQuery } from '../api';
import { ProfileDocument, type ProfileQuery } from '../generated/graphql';
import { useText } from '../language';
import { gamesOf, makeSearch } from '../search/criteria';
import { GameList, useGames } from '../search/game-list';
import { Slot } from '../slots';
import {
  Avatar,
  Badge,
  ButtonLink,
  ErrorNotice,
  Loading,
  Page,
  Panel,
  PlayerName,
  Row,
  SelectField,
  useRouteId,
} from '../ui';
import { messages } from './messages';
import { Months } from './months';
import styles from './profile.module.css';
import { Statistics } from './statistics';

export function ProfilePage() {
  const t = useText(messages);
  const { data, error, loading } = useQuery(ProfileDocument, { playerId: useRouteId() });
  if (loading) return <Loading />;
  if (data?.profile) return <Profile {...data.profile} />;
  return (
    <Page narrow title={t(error ? 'title' : 'unknown')} lead={!error && t('unknownLead')}>
      <ErrorNotice error={error} />
      <Row>
        <ButtonLink href="/games/" icon="search">
          {t('findGames')}
        </ButtonLink>
      </Row>
    </Page>
  );
}

function Profile({ player, statistics, against, leftGames }: NonNullable<ProfileQuery['profile']>) {
  const t = useText(messages);
  const { me } = useMe();
  const games = useGames(gamesOf(player.id, me?.id));
  const [chosen, setChosen] = useState('');
  const shown = against.find(({ opponents }) => opponents === chosen) ?? against[0];
  const isGuest =
    player.handle === null && !player.isBot && !player.isProgram && !player.isErased && !player.isImported;

  const heading = (
    <span className={styles.heading}>
      <Avatar player={player} size={56} />
      <PlayerName player={player} />
    </span>
  );
  const lead = (
    <span className={styles.tags}>
      {player.handle !== null && <bdi>@{player.handle}</bdi>}
      {isGuest && t('guest')}
      {player.isBot && t('bot')}
      {player.role !== 'PLAYER' && (
        <Badge tone="info" icon="shield">
          {t(player.role)}
        </Badge>
      )}
    </span>
  );
  const account = me?.id === player.id && (
    <ButtonLink href="/account/" icon="sliders">
      {t('account')}
    </ButtonLink>
  );
  const filter = (
    <ButtonLink href={`/games/${makeSearch({ player: player.id })}`} size="small" icon="search">
      {t('filter')}
    </ButtonLink>
  );

  return (
    <Page title={player.isErased ? t('erased') : player.name} heading={heading} lead={lead} actions={account}>
      <Slot name="profile" playerId={player.id} />
      <Panel bare title={t('statistics')}>
        {against.length > 1 && (
          <SelectField
            label={t('opponents')}
            value={shown?.opponents}
            onChange={({ target }) => setChosen(target.value)}
          >
            {against.map(({ opponents, statistics: { games: count } }) => (
              <option key={opponents} value={opponents}>
                {t(opponents)} ({t('gameCount', { count })})
              </option>
            ))}
          </SelectField>
        )}
        {against.length === 1 && shown && <p>{t(shown.opponents)}</p>}
        <Statistics figures={shown?.statistics ?? statistics} />
        {shown && <Months playerId={player.id} opponents={shown.opponents} />}
        <small className="muted">{t('counted')}</small>
      </Panel>
      {leftGames.games > 0 && (
        <Panel title={t('left')}>
          <p>
            {t('leftLead', {
              games: leftGames.games,
              wins: leftGames.wins,
              points: leftGames.pointsPerRound ?? 0,
              par: leftGames.parPerRound ?? 0,
            })}
          </p>
        </Panel>
      )}
      <Panel bare title={t('history')} actions={filter}>
        <GameList games={games} about={player.id} empty={t('noGames')} />
      </Panel>
    </Page>
  );
}
