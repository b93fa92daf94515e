import { useText } from '../language';
import { Button, ButtonLink, Notice, Row, Stack, useDismissed } from '../ui';
import { messages } from './messages';
import { useDevice } from './use-device';

type Reason = 'turn' | 'table' | 'result' | 'ruling';

/** Asks where the reason is plain. The browser's own question comes only after a yes. */
function Offer({ reason, occasion }: { reason: Reason; occasion: string }) {
  const t = useText(messages);
  const { isDismissed, dismiss } = useDismissed();
  const { settings, obstacle, isOn, toggle, failure } = useDevice();
  const key = `notifications ${occasion}`;
  // Only a slow table depends on them, so only there is it worth saying why they cannot be had.
  const isMoot = reason !== 'turn' && obstacle !== null && obstacle !== 'install';
  if (!settings || isMoot || isDismissed(key) || (isOn && !toggle.done)) return null;

  const isSettled = isOn || obstacle !== null;
  const lead = isOn ? t(settings.quietFrom === null ? 'turnedOn' : 'turnedOnQuiet') : t(obstacle ?? reason);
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
            <ButtonLink size="small" href="/account/#notifications">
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

/** It asks again at each table. */
export const SlowTableOffer = ({ game }: { game: { readonly id: string } }) => (
  <Offer reason="turn" occasion={game.id} />
);

/** It asks once for each kind of wait. */
export const AwaitingOffer = ({ what }: { what: Reason }) => <Offer reason={what} occasion={what} />;
