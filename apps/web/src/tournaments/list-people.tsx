import { useState } from 'react';
import { useText } from '../language';
import { Checkbox, Form, Notice, TextField, useForm } from '../ui';
import type { Lines } from './list-columns';
import { listMessages } from './list-messages';
import styles from './list.module.css';

/** Only what is surely a new name starts ticked. Any other line can be ticked, and is then open to correction. */
export function ListPeople({ lines, enter }: { lines: Lines; enter: (names: string[]) => Promise<void> }) {
  const t = useText(listMessages);
  const [names, setNames] = useState(() => lines.map(({ text, outcome }) => (outcome === 'NAME' ? text : null)));
  const ticked = names.filter((name) => name !== null);
  const doubts = lines.filter(({ outcome }, at) => outcome === 'DOUBTFUL' && names[at] === null).length;
  const add = useForm(async () => (ticked.length > 0 ? enter(ticked) : undefined));
  return (
    <Form action={add} submit={ticked.length > 0 ? t('enter', { count: ticked.length }) : t('noNames')}>
      {doubts > 0 && <Notice tone="warning">{t('doubts', { count: doubts })}</Notice>}
      <ul className={styles.people} aria-label={t('people')}>
        {lines.map(({ line, text, outcome }, at) => {
          const name = names[at] ?? null;
          const isPlain = outcome === 'NAME' || outcome === 'CHOOSE_COLUMNS';
          const shown = <bdi>{text.slice(0, 60)}</bdi>;
          const label = isPlain ? (
            shown
          ) : (
            <>
              {t('line', { line })} {shown} <small>{t(outcome)}</small>
            </>
          );
          return (
            <li key={at} data-doubtful={outcome === 'DOUBTFUL' || undefined}>
              <Checkbox
                label={label}
                checked={name !== null}
                onChange={() => setNames(names.with(at, name === null ? text : null))}
              />
              {name !== null && !isPlain && (
                <TextField
                  label={t('nameOn', { line })}
                  value={name}
                  required
                  pattern=".{1,40}"
                  autoComplete="off"
                  onChange={({ target }) => setNames(names.with(at, target.value))}
                />
              )}
            </li>
          );
        })}
      </ul>
    </Form>
  );
}
