import { useShareUrl } from '../api';
import { useText } from '../language';
import { CopyField } from './copy';
import { messages } from './messages';
import { Stack } from './page';
import styles from './page.module.css';
import QrCode from './qr-code';

/** Not in `ui/index.ts`, so that the code for QR codes loads apart. */
export function ShareLink({ path, help }: { path: string; help: string }) {
  const t = useText(messages);
  const url = useShareUrl(path);
  return (
    <Stack>
      <div className={styles.qr}>
        <QrCode value={url} label={t('qr')} size={220} />
      </div>
      <CopyField label={t('link')} value={url} />
      <p className="muted">{help}</p>
    </Stack>
  );
}
