import { useState } from 'react';
import type { WebhookTopic } from '../generated/graphql';
import { useText } from '../language';
import { Checkbox, Form, TextField, useForm } from '../ui';
import { messages } from './messages';
import styles from './webhooks.module.css';

const TOPICS: readonly WebhookTopic[] = ['GAMES', 'RULINGS', 'EVENINGS'];

interface Terms {
  readonly url: string;
  readonly topics: WebhookTopic[];
}

interface WebhookFormProps {
  readonly initial?: Terms;
  readonly submit: string;
  readonly onSubmit: (terms: Terms) => Promise<unknown>;
}

export function WebhookForm({ initial, submit, onSubmit }: WebhookFormProps) {
  const t = useText(messages);
  const [topics, setTopics] = useState(initial?.topics ?? [...TOPICS]);
  const save = useForm((field) => onSubmit({ url: field('url'), topics }));
  return (
    <Form action={save} submit={submit}>
      <TextField
        label={t('address')}
        name="url"
        type="url"
        placeholder="https://"
        defaultValue={initial?.url}
        required
      />
      <fieldset className={styles.topics}>
        <legend>{t('topics')}</legend>
        {TOPICS.map((topic) => (
          <Checkbox
            key={topic}
            label={t(topic)}
            checked={topics.includes(topic)}
            ref={(box) => box?.setCustomValidity(topics.length === 0 ? t('chooseOne') : '')}
            onChange={({ target }) =>
              setTopics(target.checked ? [...topics, topic] : topics.filter((each) => each !== topic))
            }
          />
        ))}
      </fieldset>
      <p className="muted">{t('privateToo')}</p>
    </Form>
  );
}
