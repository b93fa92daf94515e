import type { ComponentProps } from 'react';
import { createStored, useStored } from '../../api';
import { token } from '../../api/token';
import { TextArea } from '../../ui';

const MOST_DRAFTS = 20;

const drafts = createStored('drafts', (stored) =>
  typeof stored === 'object' ? (stored as Record<string, unknown> | null) : null,
);

// What someone began to write goes with their session.
token.watch(() => drafts.set(null));

function keep(key: string, value: unknown): void {
  const others = Object.entries(drafts.get() ?? {}).filter(([each]) => each !== key);
  drafts.set(Object.fromEntries(value === undefined ? others : [...others.slice(1 - MOST_DRAFTS), [key, value]]));
}

export const dropDrafts = (...keys: string[]): void => keys.forEach((key) => keep(key, undefined));

/** State that outlasts its form, a reload and a lapsed claim, until it is dropped. */
export function useDraft<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  // Only the setter below writes under this key.
  return [(useStored(drafts)?.[key] as Value | undefined) ?? initial, (value) => keep(key, value)];
}

/** The words of a case's entry, as the form's field `text`. They are `initial` until something is typed. */
export function DraftWords({
  draft,
  initial = '',
  ...rest
}: { draft: string; initial?: string } & Pick<ComponentProps<typeof TextArea>, 'label' | 'hint'>) {
  const [text, setText] = useDraft(draft, initial);
  return (
    <TextArea
      {...rest}
      name="text"
      required
      maxLength={4000}
      value={text}
      onChange={({ target }) => setText(target.value)}
    />
  );
}
