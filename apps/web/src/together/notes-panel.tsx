import { isCasual } from '@papayoo/engine';
import { command, type Named, useAction, useDraft, useMe } from '../api';
import { addressOf, type Game } from '../game';
import { AddNoteDocument, RemoveNoteDocument } from '../generated/graphql';
import { useText } from '../language';
import { Slot } from '../slots';
import { useMoment } from '../studio/moment';
import { frameAt } from '../studio/outline';
import { Badge, Button, Choice, DialogButton, ErrorNotice, Form, PlayerName, Row, TextArea, useForm } from '../ui';
import { noteMessages } from './note-messages';
import { NoteWriters } from './note-writers';
import styles from './together.module.css';
import type { GameNotes, Note } from './use-notes';

const MOST_CHARACTERS = 1000;

interface NotesPanelProps {
  game: Game;
  notes: GameNotes;
  /** Those who are in the reader's shared replay. */
  present: readonly Named[];
}

export default function NotesPanel({ game, notes, present }: NotesPanelProps) {
  const t = useText(noteMessages);
  const { all, mayAdd, writers, error, refresh } = notes;
  return (
    <>
      {mayAdd && <NoteForm game={game} onAdded={refresh} />}
      <ErrorNotice error={error} onRetry={refresh} />
      {all.length > 0 && (
        <ul className={styles.notes} aria-label={t('all')}>
          {all.map((note) => (
            <NoteLine key={note.id} game={game} note={note} onRemoved={refresh} />
          ))}
        </ul>
      )}
      {writers && <NoteWriters {...{ game, writers, present }} />}
    </>
  );
}

function NoteForm({ game, onAdded }: { game: Game; onAdded: () => void }) {
  const t = useText(noteMessages);
  const { step: shown } = useMoment();
  // A note stays with the step at which it was begun, though a leader or autoplay moves on meanwhile.
  const [draft, setDraft] = useDraft(`game note ${game.id}`, { step: shown, text: '', shared: false });
  const { text, shared } = draft;
  const step = text === '' ? shown : draft.step;
  const add = useForm(async () => {
    await command(AddNoteDocument, (commandId) => ({ ...addressOf(game), step, text, shared, commandId }));
    setDraft((now) => (now.text === text ? { ...now, text: '' } : now));
    onAdded();
  });
  const readers = (['mine', 'everyone'] as const).map((value) => ({ value, label: t(value) }));
  return (
    <Form action={add} submit={t('add')}>
      <TextArea
        label={t('onStep', { step })}
        value={text}
        rows={2}
        required
        maxLength={MOST_CHARACTERS}
        onChange={({ target }) => setDraft({ step, shared, text: target.value })}
      />
      {step !== shown && (
        <Row>
          <Button size="small" onClick={() => setDraft({ ...draft, step: shown })}>
            {t('moveHere', { step: shown })}
          </Button>
        </Row>
      )}
      <Choice
        label={t('readers')}
        hideLabel
        help={shared && t('sharedHelp')}
        value={shared ? 'everyone' : 'mine'}
        options={readers}
        onChange={(value) => setDraft({ step, text, shared: value === 'everyone' })}
      />
    </Form>
  );
}

function NoteLine({ game, note, onRemoved }: { game: Game; note: Note; onRemoved: () => void }) {
  const t = useText(noteMessages);
  const { step: shown, seek } = useMoment();
  const { me } = useMe();
  const { id, step, text, author, shared, heldBack, mayRemove } = note;
  const remove = useAction(() => command(RemoveNoteDocument, () => ({ ...addressOf(game), id })).then(onRemoved));
  // The note may have come before the game's own feed has brought its step.
  const { round } = frameAt(game, Math.min(step, game.frames.length));
  function show(): void {
    seek(step, true);
    window.scrollTo({ top: 0 });
  }
  return (
    <li data-current={step === shown || undefined}>
      <div className={styles.line}>
        <Button variant="quiet" size="small" onClick={show}>
          {t('where', { round, step })}
        </Button>
        <span className={styles.grows}>
          <PlayerName player={author} />
        </span>
        {me && me.id !== author.id && <Slot name="othersWords" game={game} author={author} />}
        {mayRemove && (
          <DialogButton icon="trash" iconOnly label={t('remove')}>
            {() => (
              <Form action={{ ...remove, run: () => remove.run() }} submit={t('confirmRemove')} variant="danger">
                <p className={styles.words} dir="auto">
                  {text}
                </p>
              </Form>
            )}
          </DialogButton>
        )}
      </div>
      <p className={styles.words} dir="auto">
        {text}
      </p>
      {!shared && <Badge>{t('mine')}</Badge>}
      {heldBack && <p className="muted">{t(isCasual(game.latest.setup) ? 'heldForRound' : 'heldForGame')}</p>}
    </li>
  );
}
