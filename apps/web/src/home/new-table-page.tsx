'use client';

import { SEAT_COUNT } from '@papayoo/engine';
import { useSearchParams } from 'next/navigation';
import { useState } from 'react';
import { useText } from '../language';
import { Button, ErrorNotice, Page, Panel } from '../ui';
import styles from '../table/options.module.css';
import { useSitDown } from './sit-down';
import { PeopleFields, GameFields } from '../table/option-fields';
import { asAllowed, FIRST_FORM, planOf, type TableForm } from '../table/option-form';
import { messages } from '../table/option-messages';

function firstForm(search: Pick<URLSearchParams, 'has'>): TableForm {
  if (search.has('bots')) return { ...FIRST_FORM, bots: SEAT_COUNT.max };
  return search.has('public') ? { ...FIRST_FORM, visibility: 'PUBLIC' } : FIRST_FORM;
}

/** For bots of one's own choosing, and for public tables. Friends choose their options in the waiting room. */
export function NewTablePage() {
  const t = useText(messages);
  const [chosen, setForm] = useState(firstForm(useSearchParams()));
  const form = asAllowed(chosen);
  const change = (changes: Partial<TableForm>) => setForm({ ...chosen, ...changes });
  const { sitDown, opening, error } = useSitDown();

  return (
    <Page title={t('title')}>
      <form
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          sitDown(planOf(form));
        }}
      >
        <div className={styles.halves}>
          <Panel title={t('whoPlays')}>
            <PeopleFields form={form} change={change} />
          </Panel>
          <Panel title={t('game')}>
            <GameFields form={form} change={change} />
          </Panel>
        </div>
        <ErrorNotice error={error} />
        <Button type="submit" variant="primary" size="large" icon="cards" busy={opening !== null}>
          {t('submit')}
        </Button>
      </form>
    </Page>
  );
}
