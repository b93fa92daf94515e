import { useShareUrl } from '../api';
import { useText } from '../language';
import { CopyField } from './copy';
import { messages } from './messages';
import { Stack } from './page';
import styles from './page.module.css';
import QrCode from './qr-code';

interface ShareLinkProps {
  readonly path: string;
  readonly help: string;
  /** In place of the general ones. */
  readonly labels?: { readonly link: string; readonly qr: string };
}

/** Not in `ui/index.ts`, so that the code for QR codes loads apart. */
export function ShareLink({ path, help, labels }: ShareLinkProps) {
  const t = useText(messages);
  const url = useShareUrl(path);
  return (
    <Stack>
      <div className={styles.qr}>
        <QrCode value={url} label={labels?.qr ?? t('qr')} size={220} />
      </div>
      <CopyField label={labels?.link ?? t('link')} value={url} />
      <p className="muted">{help}</p>
    </Stack>
  );
}
