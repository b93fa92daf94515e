import type { ComponentProps } from 'react';
import { useDraft } from '../../api';
import { TextArea } from '../../ui';

/** The words of a case's entry, as the form's field `text`. They are `initial` until something is typed. */
export function DraftWords({
  draft,
  initial = '',
  ...rest
}: { draft: string; initial?: string } & Pick<ComponentProps<typeof TextArea>, 'label' | 'help'>) {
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
