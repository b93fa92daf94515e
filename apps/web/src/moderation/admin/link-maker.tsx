import { useState } from 'react';
import { useAction, useShareUrl } from '../../api';
import { useText } from '../../language';
import { Button, CopyField, ErrorNotice } from '../../ui';
import { messages } from './messages';

/** A button that makes a one-time link, and then shows it to be copied. */
export function LinkMaker({ label, make }: { label: string; make: () => Promise<{ link: { path: string } }> }) {
  const t = useText(messages);
  const [path, setPath] = useState<string | null>(null);
  const url = useShareUrl(path ?? '');
  const making = useAction(async () => setPath((await make()).link.path));
  return (
    <>
      <div>
        <Button icon="link" busy={making.pending} onClick={() => making.run()}>
          {label}
        </Button>
      </div>
      <ErrorNotice error={making.error} />
      {path !== null && <CopyField label={t('oneTime')} value={url} />}
    </>
  );
}
