import { useRef, useState } from 'react';
import { request, useDraft } from '../api';
import { AddEntrantsDocument, ReadNameListDocument } from '../generated/graphql';
import { useText } from '../language';
import { Button, ErrorNotice, Form, Loading, Notice, Row, Stack, TextArea, useForm } from '../ui';
import { type Lines, ListColumns, type Reading } from './list-columns';
import { listMessages } from './list-messages';
import { ListPeople } from './list-people';
import { send, type TournamentProps } from './tournament';

interface Shown {
  readonly lines: Lines;
  readonly reading: Reading;
  /** The lines were read with other columns than those that are now ticked. */
  readonly stale: boolean;
  readonly error?: unknown;
}

/** The organiser sees how the list was read, and can change that, before anyone is entered. */
export function AddNames({ tournament, onDone }: TournamentProps & { onDone: () => void }) {
  const t = useText(listMessages);
  const [text, setText] = useDraft(`entrants ${tournament.id}`, '');
  const [shown, setShown] = useState<Shown | null>(null);
  // Boxes are ticked faster than answers come, and only the last answer is wanted.
  const asked = useRef(0);

  async function read(reading: Reading | null): Promise<void> {
    const turn = asked.current;
    const variables = { tournamentId: tournament.id, text, columns: null, across: null, ...reading };
    const lines = (await request(ReadNameListDocument, variables)).readNameList;
    const across = lines[0]?.across ?? false;
    const columns = across ? null : (lines[0]?.columns ?? null);
    if (turn === asked.current) setShown({ lines, reading: { across, columns }, stale: false });
  }
  const first = useForm(() => read(null));

  function show(next: Shown | null): void {
    const turn = ++asked.current;
    setShown(next);
    if (!next || next.reading.columns?.length === 0) return;
    read(next.reading).catch((error: unknown) => turn === asked.current && setShown({ ...next, error }));
  }

  async function enter(names: string[]): Promise<void> {
    await send(tournament, AddEntrantsDocument, { names });
    setText(null);
    onDone();
  }

  if (!shown) {
    return (
      <Form action={first} submit={t('readList')}>
        <TextArea
          label={t('names')}
          help={t('namesHelp')}
          rows={8}
          required
          autoFocus
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </Form>
    );
  }
  const { lines, reading, stale, error } = shown;
  const choose = (next: Reading) => show({ lines, reading: next, stale: true });
  const asks = !stale && lines.some(({ outcome }) => outcome === 'CHOOSE_COLUMNS');
  return (
    <Stack>
      <Row>
        <Button autoFocus size="small" variant="quiet" icon="back" onClick={() => show(null)}>
          {t('editList')}
        </Button>
      </Row>
      {asks && <Notice tone="warning">{t('whichColumns')}</Notice>}
      <ListColumns lines={lines} reading={reading} onChange={choose} />
      <ErrorNotice error={error} onRetry={() => choose(reading)} />
      {stale && !error && reading.columns?.length !== 0 && <Loading />}
      {asks && (
        <>
          <p dir="auto">
            {lines
              .flatMap((line) => (line.outcome === 'CHOOSE_COLUMNS' ? line.text : []))
              .slice(0, 8)
              .join(' · ')}
          </p>
          <Button variant="primary" onClick={() => choose(reading)}>
            {t('useColumns')}
          </Button>
        </>
      )}
      {!asks && !stale && <ListPeople lines={lines} enter={enter} />}
    </Stack>
  );
}
