import { useAction, useConnection, useStored } from '../api';
import { useText } from '../language';
import { Badge, Button, ErrorNotice, Notice, Stack } from '../ui';
import { ShareLink } from '../ui/share-link';
import { backups, markOf } from './backup-marks';
import { hasUnsent, type SheetCopy, sheetPath } from './copy';
import { messages } from './messages';
import { share, shareRefusals } from './outbox';

function SheetLink({ copy }: { copy: SheetCopy }) {
  const t = useText(messages);
  const help = t(copy.role === 'READER' ? 'linkReads' : 'linkWrites');
  return <ShareLink path={sheetPath(copy.id, copy.key)} help={help} labels={{ link: t('link'), qr: t('qr') }} />;
}

export function Sharing({ copy }: { copy: SheetCopy }) {
  const t = useText(messages);
  const start = useAction(() => share(copy));
  if (copy.sharing === 'SHARED') return <SheetLink copy={copy} />;
  if (copy.sharing === 'WANTED') return <Notice>{t('sharingSoon')}</Notice>;
  return (
    <Stack>
      <p>{t('sharingMeans')}</p>
      <ErrorNotice error={start.error ?? shareRefusals.get(copy.id)} />
      <Button variant="primary" icon="link" busy={start.pending} onClick={() => start.run()}>
        {t('makeLink')}
      </Button>
    </Stack>
  );
}

/** Where the sheet is kept, and whether the server has all of it. */
export function Whereabouts({ copy }: { copy: SheetCopy }) {
  const t = useText(messages);
  const live = useConnection() === 'live';
  const { saved } = useStored(backups);
  return (
    <span role="status">
      {copy.sharing === 'PRIVATE' ? (
        <Badge icon="lock">{t(saved[copy.id] === markOf(copy) ? 'backedUp' : 'private')}</Badge>
      ) : hasUnsent(copy) ? (
        <Badge tone="warning" icon="clock">
          {t('unsent', { count: copy.unsent.length })}
        </Badge>
      ) : (
        <Badge tone={live ? 'good' : 'warning'} icon={live ? 'check' : 'offline'}>
          {t(live ? 'live' : 'offline')}
        </Badge>
      )}
    </span>
  );
}
