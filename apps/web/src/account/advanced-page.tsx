'use client';

import { useMe } from '../api';
import { useText } from '../language';
import { Slot } from '../slots';
import { Page, Panel, Way, Ways } from '../ui';
import styles from './account.module.css';
import { advancedMessages } from './advanced-messages';
import { ApiTokens } from './api-tokens';
import { Records } from './records';

export function AdvancedPage() {
  const t = useText(advancedMessages);
  const { me, loading } = useMe();
  return (
    <Page title={t('title')} lead={t('lead')}>
      <div className={styles.columns}>
        <div>
          <Panel title={t('tools')}>
            <Ways>
              <Way icon="file" title={t('open')} detail={t('openDetail')} to="/open/" />
              <Way icon="code" title={t('explorer')} detail={t('explorerDetail')} to="/explorer" outside />
              {!me && !loading && <Way icon="key" title={t('signIn')} detail={t('signInDetail')} to="/account/" />}
            </Ways>
          </Panel>
          {me && <Records key={me.id} />}
        </div>
        {me && (
          <div key={me.id}>
            <ApiTokens />
            <Slot name="advanced" />
          </div>
        )}
      </div>
    </Page>
  );
}
