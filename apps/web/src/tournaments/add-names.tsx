import { useState } from 'react';
import { request, useDraft } from '../api';
import { AddEntrantsDocument, ReadNameListDocument, type ReadNameListQuery } from '../generated/graphql';
import { useText } from '../language';
import { Button, Form, Notice, Row, Stack, TextArea, useForm } from '../ui';
import { organiserMessages } from './organiser-messages';
import { send, type TournamentProps } from './tournament';
import styles from './tournaments.module.css';

/** The organiser sees how the list was read before anyone is entered. */
export function AddNames({ tournament, onDone }: TournamentProps & { onDone: () => void }) {
  const t = useText(organiserMessages);
  const [text, setText] = useDraft(`entrants ${tournament.id}`, '');
  const [lines, setLines] = useState<ReadNameListQuery['readNameList'] | null>(null);
  const names = lines?.flatMap((line) => (line.outcome === 'NAME' ? line.text : [])) ?? [];
  const read = useForm(async () =>
    setLines((await request(ReadNameListDocument, { tournamentId: tournament.id, text })).readNameList),
  );
  const add = useForm(async () => {
    await send(tournament, AddEntrantsDocument, { names });
    setText(null);
    onDone();
  });

  if (!lines) {
    return (
      <Form action={read} submit={t('readList')}>
        <TextArea
          label={t('names')}
          hint={t('namesHint')}
          rows={8}
          required
          autoFocus
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </Form>
    );
  }
  const leftOut = lines.flatMap(({ line, text: typed, outcome }) =>
    outcome === 'NAME' ? [] : `${t('line', { line, text: typed.slice(0, 60) })} ${t(outcome)}`,
  );
  return (
    <Stack>
      {leftOut.length > 0 && (
        <Notice tone="warning">
          {t('leftOut')}
          <ul className={styles.plain}>
            {leftOut.map((line, index) => (
              <li key={index}>{line}</li>
            ))}
          </ul>
        </Notice>
      )}
      {names.length === 0 ? (
        <p>{t('noNames')}</p>
      ) : (
        <Form action={add} submit={t('enter', { count: names.length })}>
          <ol className={styles.preview}>
            {names.map((name) => (
              <li key={name}>
                <bdi>{name}</bdi>
              </li>
            ))}
          </ol>
        </Form>
      )}
      <Row>
        <Button autoFocus variant="quiet" icon="back" onClick={() => setLines(null)}>
          {t('editList')}
        </Button>
      </Row>
    </Stack>
  );
}
