import { useText } from '../language';
import { Button, ButtonLink, Notice, Row, Stack, useDismissed } from '../ui';
import { messages } from './messages';
import { useDevice } from './use-device';

/** Asks once at each slow table, where the reason is plain. The browser's own question comes only after a yes. */
export default function Offer({ game }: { game: { readonly id: string } }) {
  const t = useText(messages);
  const { isDismissed, dismiss } = useDismissed();
  const { settings, obstacle, isOn, toggle, failure } = useDevice();
  const key = `notifications ${game.id}`;
  if (!settings || isDismissed(key) || (isOn && !toggle.done)) return null;

  const isSettled = isOn || obstacle !== null;
  const lead = isOn ? t(settings.quietFrom === null ? 'turnedOn' : 'turnedOnQuiet') : t(obstacle ?? 'offer');
  return (
    <Notice tone={isOn ? 'good' : 'info'}>
      <Stack>
        <p>{lead}</p>
        {failure}
        <Row>
          {!isSettled && (
            <Button size="small" variant="primary" busy={toggle.pending} onClick={() => toggle.run()}>
              {t('tellMe')}
            </Button>
          )}
          {isOn && (
            <ButtonLink size="small" href="/account/">
              {t('choose')}
            </ButtonLink>
          )}
          <Button size="small" onClick={() => dismiss(key)}>
            {t(isSettled ? 'close' : 'notNow')}
          </Button>
        </Row>
      </Stack>
    </Notice>
  );
}
