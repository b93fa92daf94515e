import { LIMITS } from '@papayoo/guard/limits';
import { useState } from 'react';
import { command, request, useActions, useQuery, useShareUrl } from '../../api';
import {
  type Admission,
  CreateSignUpLinkDocument,
  SetAdmissionDocument,
  SignUpDocument,
  type SignUpQuery,
  WithdrawSignUpLinkDocument,
} from '../../generated/graphql';
import { useText } from '../../language';
import {
  Button,
  CopyField,
  ErrorNotice,
  Form,
  Loading,
  Notice,
  SelectField,
  Stack,
  TextField,
  useDateTime,
  useForm,
} from '../../ui';
import QrCode from '../../ui/qr-code';
import styles from '../site.module.css';
import { messages } from './messages';

type State = SignUpQuery['signUp'];

const ADMISSIONS: readonly Admission[] = ['MEMBERS_ONLY', 'VISITORS_WATCH', 'ANYONE'];

export function SignUp() {
  const { data, error, refresh } = useQuery(SignUpDocument, {});
  if (!data) return error ? <ErrorNotice error={error} onRetry={refresh} /> : <Loading />;
  return (
    <Stack>
      <AdmissionForm {...data.signUp} />
      <Links {...data.signUp} />
    </Stack>
  );
}

function AdmissionForm({ admission, canAdmitAnyone }: State) {
  const t = useText(messages);
  const [chosen, setChosen] = useState<Admission | undefined>();
  const shown = chosen ?? admission;
  const apply = useForm(() => request(SetAdmissionDocument, { admission: shown }));
  function choose(value: string) {
    apply.reset();
    setChosen(ADMISSIONS.find((each) => each === value));
  }
  return (
    <Form
      action={apply}
      submit={t('apply')}
      success={t('applied')}
      variant={shown === admission ? 'secondary' : 'primary'}
    >
      <SelectField
        label={t('admission')}
        help={t(`${shown}Help`)}
        value={shown}
        onChange={({ target }) => choose(target.value)}
      >
        {ADMISSIONS.filter((each) => canAdmitAnyone || each !== 'ANYONE').map((each) => (
          <option key={each} value={each}>
            {t(each)}
          </option>
        ))}
      </SelectField>
    </Form>
  );
}

function Links({ admission, links }: State) {
  const t = useText(messages);
  const dateTime = useDateTime();
  const [path, setPath] = useState<string | null>(null);
  const url = useShareUrl(path ?? '');
  const make = useForm(async (field) => {
    const terms = { people: Number(field('people')), days: Number(field('days')) };
    setPath((await command(CreateSignUpLinkDocument, (commandId) => ({ ...terms, commandId }))).createSignUpLink.path);
  });
  const withdrawals = useActions();
  // The link on show is the newest, and must not stay there once it leads nowhere.
  const withdraw = (id: string) =>
    withdrawals.run(id, () =>
      request(WithdrawSignUpLinkDocument, { id }).then(() => id === links[0]?.id && setPath(null)),
    );

  return (
    <>
      <h3>{t('links')}</h3>
      <Form action={make} submit={t('makeLink')} variant="secondary">
        <TextField
          label={t('people')}
          name="people"
          type="number"
          min={1}
          max={LIMITS.peopleByLink}
          defaultValue={30}
          required
        />
        <TextField
          label={t('days')}
          name="days"
          type="number"
          min={1}
          max={LIMITS.signUpLinkDays}
          defaultValue={14}
          required
        />
      </Form>
      {path !== null && (
        <>
          <CopyField label={t('link')} value={url} />
          <Notice tone={admission === 'ANYONE' ? 'warning' : 'info'} answers>
            {t('linkOnce')} {admission === 'ANYONE' && t('stillOpen')}
          </Notice>
          <QrCode value={url} label={t('linkQr')} />
        </>
      )}
      <ErrorNotice error={withdrawals.error} answers />
      {links.length > 0 && (
        <ul className={styles.lines}>
          {links.map(({ id, places, placesTaken, createdAt, expiresAt }) => (
            <li key={id}>
              <div className={styles.grow}>
                <p>{t('linkUse', { taken: placesTaken, places })}</p>
                <small className="muted">
                  {expiresAt && t('linkDates', { made: dateTime(createdAt), until: dateTime(expiresAt) })}
                </small>
              </div>
              <Button size="small" onClick={() => withdraw(id)}>
                {t('withdraw')}
              </Button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
