import { TEXT_LIMITS } from '@papayoo/guard/limits';
import { request, useDraft, useQuery } from '../../api';
import { ChangeSiteDocument, type SiteInput, SiteTextsDocument } from '../../generated/graphql';
import { useText } from '../../language';
import { ErrorNotice, Form, Loading, TextArea, TextField, useForm } from '../../ui';
import { messages } from './messages';

type Field = keyof SiteInput;

const LEGAL: readonly Field[] = ['publisher', 'publisherAddress', 'registration', 'director', 'hostedBy'];
const ROWS: Partial<Record<Field, number>> = { announcement: 2, houseRules: 8, publisherAddress: 2, hostedBy: 2 };
const LONGEST: Partial<Record<Field, number>> = { name: TEXT_LIMITS.title, houseRules: TEXT_LIMITS.sitePage };

interface TextsFormProps {
  readonly legal?: boolean;
  /** Those of the legal notice by default. */
  readonly fields?: readonly Field[];
  readonly required?: readonly Field[];
  readonly onDone?: () => void;
}

export function TextsForm({ legal, fields = LEGAL, required = [], onDone }: TextsFormProps) {
  const t = useText(messages);
  const { data, error, refresh } = useQuery(SiteTextsDocument, {});
  // Only what was edited is sent, so that another admin's change to the other fields stays.
  const [edited, setEdited] = useDraft<SiteInput>(`site ${fields.join()}`, {});
  const save = useForm(async () => {
    await request(ChangeSiteDocument, { input: edited });
    setEdited(null);
    onDone?.();
  });
  if (!data) return error ? <ErrorNotice error={error} onRetry={refresh} /> : <Loading />;
  return (
    <Form action={save} submit={t('save')} success={t('saved')}>
      {legal && <p className="muted">{t('legalLead')}</p>}
      {fields.map((name) => {
        const props = {
          name,
          label: t(name),
          help: t(`${name}Help`),
          value: edited[name] ?? data.site[name] ?? '',
          onChange: ({ target }: { target: { value: string } }) => setEdited({ ...edited, [name]: target.value }),
          maxLength: LONGEST[name] ?? TEXT_LIMITS.siteLine,
          required: required.includes(name),
        };
        return ROWS[name] ? (
          <TextArea key={name} rows={ROWS[name]} {...props} />
        ) : (
          <TextField key={name} autoComplete="off" {...props} />
        );
      })}
    </Form>
  );
}
