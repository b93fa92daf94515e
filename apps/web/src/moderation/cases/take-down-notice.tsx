import { defineMessages, useText } from '../../language';
import { Button, Notice, useDateTime, useDismissed } from '../../ui';

const messages = defineMessages({
  en: {
    takenDown: 'A moderator took down a game that you had imported ({at}). Its link no longer opens.',
    ok: 'OK',
  },
  fr: {
    takenDown: 'La modération a retiré une partie que vous aviez importée ({at}). Son lien ne s’ouvre plus.',
    ok: 'OK',
  },
});

export default function TakeDownNotice({ at }: { at: string }) {
  const t = useText(messages);
  const dateTime = useDateTime();
  const { isDismissed, dismiss } = useDismissed();
  const key = `take-down ${at}`;
  if (isDismissed(key)) return null;
  const ok = (
    <Button size="small" onClick={() => dismiss(key)}>
      {t('ok')}
    </Button>
  );
  return (
    <Notice tone="warning" action={ok}>
      {t('takenDown', { at: dateTime(at) })}
    </Notice>
  );
}
