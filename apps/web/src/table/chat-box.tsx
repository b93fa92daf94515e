import { useEffect, useEffectEvent, useRef } from 'react';
import { command, useAction, useCurrentPlayer, useDraft } from '../api';
import { SendChatDocument } from '../generated/graphql';
import { useText } from '../language';
import { Button, ErrorNotice, IconButton, PlayerName, TextField, usePlayerName } from '../ui';
import styles from './chat.module.css';
import { tableMessages } from './table-messages';
import { type Chat, type ChatPlace, EVERYONE, toggleMute } from './use-chat';

const MOST_CHARACTERS = 500;

export function ChatBox({ chat }: { chat: Chat }) {
  const t = useText(tableMessages);
  const nameOf = usePlayerName();
  const current = useCurrentPlayer();
  const log = useRef<HTMLDivElement>(null);
  const { messages, muted } = chat;
  const silenced = muted.includes(EVERYONE);
  const shown = silenced ? [] : messages.filter(({ player }) => !muted.includes(player.id));
  const hidden = new Map(
    messages.filter(({ player }) => muted.includes(player.id)).map(({ player }) => [player.id, player]),
  );

  const last = messages.at(-1)?.number;
  const markRead = useEffectEvent(chat.markRead);
  useEffect(() => {
    markRead();
    log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [last, muted]);

  return (
    <div className={styles.chat}>
      <div ref={log} className={styles.log} role="log" aria-label={t('chat')} tabIndex={0}>
        {shown.length === 0 && <p className="muted">{t(silenced ? 'muted' : 'silence')}</p>}
        {shown.map(({ number, player, text }, index) => (
          <div key={number} className={styles.message} data-mine={player.id === chat.myId || undefined}>
            {shown[index - 1]?.player.id !== player.id && (
              <div className={styles.author}>
                <PlayerName player={player} />
                {player.id !== chat.myId && (
                  <IconButton
                    icon="mute"
                    label={t('mute', { name: nameOf(player) })}
                    onClick={() => toggleMute(player.id)}
                  />
                )}
              </div>
            )}
            <p dir="auto">{text === null || current(player).isErased ? t('erased') : text}</p>
          </div>
        ))}
      </div>
      {[...hidden.values()].map((player) => (
        <Button key={player.id} variant="quiet" size="small" icon="sound" onClick={() => toggleMute(player.id)}>
          {t('unmute', { name: nameOf(player) })}
        </Button>
      ))}
      <Say place={chat.place} silenced={silenced} />
    </div>
  );
}

function Say({ place, silenced }: { place: ChatPlace; silenced: boolean }) {
  const t = useText(tableMessages);
  const [text, setText] = useDraft(`chat ${place.room ?? place.gameId}`, '');
  const send = useAction(async (said: string) => {
    await command(SendChatDocument, (commandId) => ({ ...place, text: said, commandId }));
    setText((now) => (now.startsWith(said) ? now.slice(said.length) || null : now));
  });
  return (
    <>
      <ErrorNotice error={send.error} />
      <form
        className={styles.say}
        onSubmit={(event) => {
          event.preventDefault();
          if (text.trim()) send.run(text);
        }}
      >
        <IconButton
          icon={silenced ? 'mute' : 'sound'}
          label={t('muteAll')}
          aria-pressed={silenced}
          onClick={() => toggleMute(EVERYONE)}
        />
        <TextField
          hideLabel
          label={t('say')}
          placeholder={t('say')}
          value={text}
          maxLength={MOST_CHARACTERS}
          autoComplete="off"
          enterKeyHint="send"
          onChange={(event) => setText(event.target.value)}
        />
        <IconButton type="submit" variant="primary" icon="send" label={t('send')} busy={send.pending} />
      </form>
    </>
  );
}
