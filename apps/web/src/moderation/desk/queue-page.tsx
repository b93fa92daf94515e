'use client';

import { useDeferredValue, useState } from 'react';
import { usePages } from '../../api';
import { REASONS } from '../cases/case';
import { CaseRow } from '../cases/case-list';
import { messages as caseMessages } from '../cases/messages';
import { type CaseFilter, CaseQueueDocument } from '../../generated/graphql';
import { useText } from '../../language';
import { Gate, Page, PagedList, Panel, SelectField, Stack, TextField } from '../../ui';
import styles from './desk.module.css';
import { messages } from './messages';

const STATUSES = { waiting: ['OPEN', 'APPEALED'], closed: ['CLOSED'], all: null } as const;
const SHOWN = ['waiting', 'closed', 'all'] as const;
const CLAIMS = ['UNCLAIMED', 'MINE', 'OTHERS'] as const;
const BLANK = { show: 'waiting', claim: '', reason: '', search: '', from: '', to: '' };

/** The start of a day where the reader is, `later` days on. Null for a date still being typed. */
function dayStart(date: string, later = 0): string | null {
  if (!/^2\d{3}-/.test(date)) return null;
  const day = new Date(`${date}T00:00`);
  day.setDate(day.getDate() + later);
  return day.toISOString();
}

function filterOf({ show, claim, reason, search, from, to }: typeof BLANK): CaseFilter {
  const status = STATUSES[SHOWN.find((each) => each === show) ?? 'all'];
  return {
    status: status && [...status],
    newestFirst: show !== 'waiting',
    claim: CLAIMS.find((each) => each === claim),
    reason: REASONS.find((each) => each === reason),
    search: search.trim() || null,
    from: dayStart(from),
    to: dayStart(to, 1),
  };
}

export function QueuePage() {
  const t = useText(messages);
  return (
    <Page title={t('desk')} lead={t('deskLead')}>
      <Gate roles={['MODERATOR', 'ADMIN']}>
        <Queue />
      </Gate>
    </Page>
  );
}

function Queue() {
  const t = useText(messages);
  const word = useText(caseMessages);
  const [typed, setTyped] = useState(BLANK);
  const filter = filterOf(useDeferredValue(typed));
  const cases = usePages(CaseQueueDocument, { filter }, ({ cases: page }) => ({
    items: page.nodes,
    next: page.pageInfo.endCursor,
  }));

  const field = (name: keyof typeof BLANK) => ({
    label: t(name),
    value: typed[name],
    onChange: ({ target }: { target: { value: string } }) => setTyped({ ...typed, [name]: target.value }),
  });
  const option = (value: string, label: string) => (
    <option key={value} value={value}>
      {label}
    </option>
  );

  return (
    <Stack>
      <Panel>
        <div className={styles.filters}>
          <SelectField {...field('show')}>{SHOWN.map((each) => option(each, t(each)))}</SelectField>
          <SelectField {...field('claim')}>
            {[option('', t('anyone')), ...CLAIMS.map((each) => option(each, t(each)))]}
          </SelectField>
          <SelectField {...field('reason')}>
            {[option('', t('anyReason')), ...REASONS.map((each) => option(each, word(each)))]}
          </SelectField>
          <TextField {...field('search')} type="search" maxLength={100} />
          <TextField {...field('from')} type="date" />
          <TextField {...field('to')} type="date" />
        </div>
      </Panel>
      <PagedList icon="scales" pages={cases} empty={t('empty')}>
        {(each) => <CaseRow key={each.id} of={each} />}
      </PagedList>
    </Stack>
  );
}
