import { isSlow } from '@papayoo/engine';
import { useDeferredValue, useState } from 'react';
import { request, useActions, useQuery, useSubscription } from '../api';
import type { Game } from '../game';
import { isHosting } from '../game/hosting';
import {
  FindPlayersDocument,
  InvitePlayerDocument,
  TableInvitationsDocument,
  type TableInvitationsSubscription,
  WithdrawInvitationDocument,
} from '../generated/graphql';
import { useText } from '../language';
import { Button, ErrorNotice, Panel, PlayerRow, PlayerRows, TextField, useDuration, usePlayerName } from '../ui';
import { messages } from './messages';

const SECONDS = { live: 900, slow: 86_400 };

type Invitations = TableInvitationsSubscription['invitationsChanged'];

/** The host invites by name. Everyone seated sees who is expected. */
export function InvitePanel({ game }: { game: Game }) {
  const t = useText(messages);
  const nameOf = usePlayerName();
  const { id: gameId, latest, mySeat } = game;
  const hosting = isHosting(game);
  const [invitations, setInvitations] = useState<Invitations>([]);
  useSubscription(TableInvitationsDocument, mySeat === null ? null : { gameId }, (result) =>
    setInvitations(result.invitationsChanged),
  );
  const [typed, setTyped] = useState('');
  const search = useDeferredValue(typed.trim());
  const found = useQuery(FindPlayersDocument, search ? { search } : null);
  const action = useActions();
  const { atLeast } = useDuration();
  const seconds = SECONDS[isSlow(latest.setup) ? 'slow' : 'live'];
  if (!hosting && invitations.length === 0) return null;

  const listed = [...latest.seats.map(({ playerId }) => playerId), ...invitations.map(({ player }) => player.id)];
  const candidates = found.data?.players.filter(({ id }) => !listed.includes(id));
  const invite = (playerId: string) =>
    request(InvitePlayerDocument, { gameId, playerId, seconds }).then(() => setTyped(''));
  const withdraw = (playerId: string) => request(WithdrawInvitationDocument, { gameId, playerId });
  const button = (deed: 'invite' | 'withdraw', player: Invitations[number]['player']) => (
    <Button
      size="small"
      aria-label={t(`${deed}Named`, { name: nameOf(player) })}
      onClick={() => action.run(`${deed} ${player.id}`, () => (deed === 'invite' ? invite : withdraw)(player.id))}
    >
      {t(deed)}
    </Button>
  );

  return (
    <Panel title={t(hosting ? 'title' : 'invitations')}>
      <PlayerRows label={t('invitations')}>
        {invitations.map(({ player, status, expiresAt }) => (
          <PlayerRow
            key={player.id}
            player={player}
            note={t(status === 'PENDING' && isSlow(latest.setup) ? 'pendingLong' : status, {
              until: new Date(expiresAt),
            })}
          >
            {hosting && status !== 'DECLINED' && button(status === 'PENDING' ? 'withdraw' : 'invite', player)}
          </PlayerRow>
        ))}
      </PlayerRows>
      {hosting && (
        <>
          <TextField
            type="search"
            autoComplete="off"
            maxLength={100}
            label={t('search')}
            help={t('lead', { time: atLeast(seconds) })}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          <PlayerRows label={t('search')}>
            {(candidates ?? []).map((player) => (
              <PlayerRow key={player.id} player={player} note={player.handle && <bdi>@{player.handle}</bdi>}>
                {button('invite', player)}
              </PlayerRow>
            ))}
          </PlayerRows>
          {candidates?.length === 0 && (
            <p role="status" className="muted">
              {t('nobody')}
            </p>
          )}
        </>
      )}
      <ErrorNotice error={action.error ?? found.error} />
    </Panel>
  );
}
