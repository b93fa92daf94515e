'use client';

import { defineMessages, useText } from '../language';
import { Slot } from '../slots';
import { Gate, Page } from '../ui';
import styles from './admin-page.module.css';

const messages = defineMessages({ en: { title: 'Administration' }, fr: { title: 'Administration' } });

export function AdminPage() {
  return (
    <Page title={useText(messages)('title')}>
      <Gate roles={['ADMIN']}>
        <div className={styles.columns}>
          <Slot name="admin" />
        </div>
      </Gate>
    </Page>
  );
}
