import { lazy, Suspense, useState } from 'react';
import { useText } from '../language';
import { Dialog, IconButton, Loading } from '../ui';
import { messages } from './messages';

const Guide = lazy(() => import('./guide'));

export function Help({ className }: { className: string | undefined }) {
  const t = useText(messages);
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton className={className} icon="info" size="small" label={t('help')} onClick={() => setOpen(true)} />
      <Dialog open={open} onClose={() => setOpen(false)} title={t('help')}>
        <Suspense fallback={<Loading />}>
          <Guide />
        </Suspense>
      </Dialog>
    </>
  );
}
