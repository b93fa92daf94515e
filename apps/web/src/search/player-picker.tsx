import { useEffect, useRef, useState } from 'react';
import { request, useAction, useQuery } from '../api';
import { ChosenPlayerDocument, FindPlayersDocument } from '../generated/graphql';
import { useText } from '../language';
import { Avatar, Button, ErrorNotice, IconButton, PlayerName, TextField } from '../ui';
import { messages } from './messages';
import styles from './search.module.css';

const TYPING_MS = 200;

function useSettled(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), TYPING_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return text === '' ? '' : settled;
}

/** Names are not unique, so a player is chosen among those that match, and kept by id. */
export function PlayerPicker({ playerId, onPick }: { playerId: string | null; onPick: (id: string | null) => void }) {
  const t = useText(messages);
  const box = useRef<HTMLDivElement>(null);
  const [typed, setTyped] = useState('');
  const search = useSettled(typed.trim());
  const found = useQuery(FindPlayersDocument, search === '' ? null : { search });
  const chosen = useQuery(ChosenPlayerDocument, playerId === null ? null : { playerId });
  const player = chosen.data?.profile?.player;
  const matches = found.data?.players;

  function pick(id: string | null) {
    // The pressed button is about to go, and the keyboard's place must not go with it.
    box.current?.focus();
    setTyped('');
    onPick(id);
  }

  // Enter may come before the suggestions for what is typed, so it asks for its own.
  const pickFirst = useAction(async (text: string) => {
    const [first] = text === '' ? [] : (await request(FindPlayersDocument, { search: text })).players;
    if (first) pick(first.id);
  });

  return (
    <div ref={box} tabIndex={-1} className={styles.picker}>
      {playerId === null ? (
        <TextField
          type="search"
          label={t('player')}
          placeholder={t('playerExample')}
          value={typed}
          maxLength={40}
          autoComplete="off"
          onChange={(event) => setTyped(event.target.value)}
          onKeyDown={({ key }) => key === 'Enter' && pickFirst.run(typed.trim())}
        />
      ) : (
        <>
          <span className={styles.label}>{t('player')}</span>
          <div className={styles.chosen}>
            {player && <Avatar player={player} size={24} />}
            {player ? <PlayerName player={player} link /> : !chosen.loading && t('unknownPlayer')}
            <IconButton icon="close" size="small" label={t('clearPlayer')} onClick={() => pick(null)} />
          </div>
        </>
      )}
      <div className={matches || found.error ? styles.matches : undefined}>
        <small role="status">{matches && t('players', { count: matches.length })}</small>
        <ErrorNotice error={found.error ?? pickFirst.error} />
        {matches?.map((match) => (
          <Button key={match.id} variant="quiet" onClick={() => pick(match.id)}>
            <Avatar player={match} size={24} />
            <PlayerName player={match} />
            {match.handle !== null && <bdi className="muted">@{match.handle}</bdi>}
          </Button>
        ))}
      </div>
    </div>
  );
}
