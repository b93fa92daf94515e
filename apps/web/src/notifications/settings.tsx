import { request, useActions } from '../api';
import { RemovePushSubscriptionDocument } from '../generated/graphql';
import { useFormatter, useText } from '../language';
import { Button, ErrorNotice, Fold, Notice, Panel, Row, Stack } from '../ui';
import { ChoicesForm } from './choices-form';
import type { Settings } from './device';
import { messages } from './messages';
import { useDevice } from './use-device';

const MAKERS = { google: 'Chrome', mozilla: 'Firefox', apple: 'Safari', windows: 'Edge' };
const browserOf = (service: string) =>
  Object.entries(MAKERS).find(([maker]) => service.includes(maker))?.[1] ?? service;

/** This panel loads after its page, too late for the browser to follow a link to it. */
function showIfAsked(lead: HTMLElement | null): void {
  if (location.hash === '#notifications') lead?.scrollIntoView({ block: 'center' });
}

function OtherDevices({ devices, refresh }: Pick<Settings, 'devices'> & { refresh: () => void }) {
  const t = useText(messages);
  const format = useFormatter();
  const removing = useActions();
  return (
    <Fold title={t('otherDevices', { count: devices.length })}>
      <Stack>
        {devices.map(({ id, service, addedAt }) => {
          const name = t('device', {
            browser: browserOf(service),
            day: format.dateTime(new Date(addedAt), { dateStyle: 'long' }),
          });
          const remove = () => removing.run(id, () => request(RemovePushSubscriptionDocument, { id }).then(refresh));
          return (
            <Row key={id}>
              <span>{name}</span>
              <Button size="small" aria-label={t('removeNamed', { name })} onClick={remove}>
                {t('remove')}
              </Button>
            </Row>
          );
        })}
        <ErrorNotice error={removing.error} answers />
      </Stack>
    </Fold>
  );
}

export default function NotificationSettings() {
  const t = useText(messages);
  const { settings, error, refresh, obstacle, isOn, toggle, failure } = useDevice();
  const others = settings?.devices.filter(({ current }) => !(current && isOn)) ?? [];
  return (
    <Panel title={t('title')}>
      <p className="muted" ref={settings && showIfAsked}>
        {t(isOn ? 'onHere' : 'offHere')}
      </p>
      <ErrorNotice error={error} onRetry={refresh} />
      {obstacle && <Notice>{t(obstacle)}</Notice>}
      {settings && !obstacle && (
        <div>
          <Button busy={toggle.pending} onClick={() => toggle.run()}>
            {t(isOn ? 'turnOff' : 'turnOn')}
          </Button>
        </div>
      )}
      {failure}
      {settings && settings.devices.length > 0 && <ChoicesForm settings={settings} refresh={refresh} />}
      {others.length > 0 && <OtherDevices devices={others} refresh={refresh} />}
    </Panel>
  );
}
