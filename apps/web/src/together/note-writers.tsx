import { command, invalidate, type Named, useActions, useMe } from '../api';
import type { Game } from '../game';
import { InviteNoteWriterDocument, NoteRightsDocument, RemoveNoteWriterDocument } from '../generated/graphql';
import { useText } from '../language';
import { PlayerPicker } from '../search/player-picker';
import { Button, ErrorNotice, Fold, IconButton, PlayerName, Row, usePlayerName } from '../ui';
import { noteMessages } from './note-messages';
import styles from './together.module.css';

interface NoteWritersProps {
  game: Game;
  writers: readonly Named[];
  /** Offered first, since whoever is going through the game with its players is the likeliest to be asked. */
  present: readonly Named[];
}

export function NoteWriters({ game, writers, present }: NoteWritersProps) {
  const t = useText(noteMessages);
  const nameOf = usePlayerName();
  const myId = useMe().me?.id;
  const actions = useActions();
  const change = (playerId: string, invited: boolean) =>
    actions.run(playerId, async () => {
      const variables = () => ({ gameId: game.id, playerId });
      await (invited ? command(InviteNoteWriterDocument, variables) : command(RemoveNoteWriterDocument, variables));
      invalidate(NoteRightsDocument);
    });
  const writing = [myId, ...game.latest.seats.map(({ playerId }) => playerId), ...writers.map(({ id }) => id)];
  const offered = present.filter(({ id }) => !writing.includes(id));
  return (
    <Fold title={t('writers')}>
      <p className="muted">{t('aboutWriters')}</p>
      {writers.length > 0 && (
        <ul className={styles.people}>
          {writers.map((writer) => (
            <li key={writer.id}>
              <PlayerName player={writer} link />
              <IconButton
                icon="close"
                size="small"
                label={t('withdraw', { name: nameOf(writer) })}
                onClick={() => change(writer.id, false)}
              />
            </li>
          ))}
        </ul>
      )}
      {offered.length > 0 && (
        <Row>
          {offered.map((person) => (
            <Button key={person.id} size="small" icon="plus" onClick={() => change(person.id, true)}>
              {t('invite', { name: nameOf(person) })}
            </Button>
          ))}
        </Row>
      )}
      <PlayerPicker playerId={null} onPick={(playerId) => playerId !== null && change(playerId, true)} />
      <ErrorNotice error={actions.error} />
    </Fold>
  );
}
