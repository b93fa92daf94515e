import { useState } from 'react';
import { command, request, useActions, useMe, useQuery } from '../api';
import {
  AccountDocument,
  CreateApiTokenDocument,
  type CreateApiTokenMutation,
  RevokeApiTokenDocument,
  type TokenScope,
} from '../generated/graphql';
import { useText } from '../language';
import {
  Button,
  CopyField,
  ErrorNotice,
  Form,
  Icon,
  Notice,
  Panel,
  RelativeTime,
  SelectField,
  TextField,
  useForm,
  useNow,
} from '../ui';
import styles from './account.module.css';
import { messages } from './messages';

const POWERS: Readonly<Record<TokenScope | 'everyScope', TokenScope[]>> = {
  PLAY: ['PLAY'],
  READ: ['READ'],
  MODERATE: ['MODERATE'],
  everyScope: ['PLAY', 'MODERATE'],
};
const DAYS = [0, 1, 30, 365];
const DAY_MS = 86_400_000;

function powersOf(scopes: readonly TokenScope[]): keyof typeof POWERS {
  const [first = 'READ', second] = scopes.filter((scope) => scope !== 'READ');
  return second ? 'everyScope' : first;
}

export function ApiTokens() {
  const { data, error, refresh: onChange } = useQuery(AccountDocument, {});
  const tokens = data?.account?.apiTokens ?? [];
  const t = useText(messages);
  const now = useNow(60_000);
  const isStaff = useMe().me?.role !== 'PLAYER';
  const offered = (['PLAY', 'READ', 'MODERATE', 'everyScope'] as const).slice(0, isStaff ? 4 : 2);
  const [made, setMade] = useState<CreateApiTokenMutation['createApiToken'] | null>(null);
  const create = useForm(async (field) => {
    const scopes = POWERS[offered.find((each) => each === field('powers')) ?? 'READ'];
    const days = Number(field('days'));
    const expiresAt = days > 0 ? new Date(Date.now() + days * DAY_MS).toISOString() : null;
    setMade(
      (await command(CreateApiTokenDocument, (commandId) => ({ label: field('label'), scopes, expiresAt, commandId })))
        .createApiToken,
    );
    onChange();
  });
  const revoking = useActions();
  async function revoke(id: string) {
    await request(RevokeApiTokenDocument, { id });
    if (made?.apiToken.id === id) setMade(null);
    onChange();
  }

  return (
    <Panel title={t('tokensTitle')}>
      <p className="muted">{t.rich('tokensLead', { api: (words) => <a href="/explorer">{words}</a> })}</p>
      {tokens.length > 0 && (
        <ul className={styles.tokens}>
          {tokens.map(({ id, label, createdAt, scopes, expiresAt }) => (
            <li key={id}>
              <Icon name="key" />
              <div>
                <bdi>{label}</bdi>
                <small className="muted">
                  <RelativeTime at={createdAt} /> · {t(powersOf(scopes))}
                  {expiresAt &&
                    ` · ${t(Date.parse(expiresAt) > now ? 'tokenUntil' : 'tokenExpired', { until: new Date(expiresAt) })}`}
                </small>
              </div>
              <Button
                size="small"
                variant="danger"
                aria-label={t('revokeNamed', { label })}
                onClick={() => revoking.run(id, () => revoke(id))}
              >
                {t('revoke')}
              </Button>
            </li>
          ))}
        </ul>
      )}
      <ErrorNotice error={revoking.error} answers />
      <Form action={create} submit={t('createToken')} variant="secondary">
        <TextField key={made?.apiToken.id} name="label" label={t('tokenLabel')} autoComplete="off" required />
        <SelectField name="powers" label={t('tokenPowers')}>
          {offered.map((each) => (
            <option key={each} value={each}>
              {t(each)}
            </option>
          ))}
        </SelectField>
        <SelectField name="days" label={t('tokenLasts')}>
          {DAYS.map((days) => (
            <option key={days} value={days}>
              {t('tokenDays', { days })}
            </option>
          ))}
        </SelectField>
      </Form>
      {made && (
        <>
          <CopyField label={t('newToken')} value={made.token} />
          <Notice tone="warning" answers>
            {t('newTokenWarning')}
          </Notice>
        </>
      )}
      <ErrorNotice error={error} />
    </Panel>
  );
}
