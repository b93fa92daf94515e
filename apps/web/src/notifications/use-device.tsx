import { useAction, useMe, useQuery, useStored } from '../api';
import { MyNotificationsDocument } from '../generated/graphql';
import { useText } from '../language';
import { ErrorNotice, Notice } from '../ui';
import { BrowserRefused, obstacle, subscribed, turnOff, turnOn } from './device';
import { messages } from './messages';

/** This browser's notifications. They are on only if the browser and the server both say so. */
export function useDevice() {
  const t = useText(messages);
  const { me } = useMe();
  const { data, error, refresh } = useQuery(MyNotificationsDocument, me && {});
  const settings = data?.myNotifications;
  const [hindrance, told] = [useStored(obstacle), useStored(subscribed)];
  const isOn = hindrance === null && told !== null && settings?.devices.some(({ current }) => current) === true;
  const toggle = useAction(async () => {
    if (me && settings) await (isOn ? turnOff(settings) : turnOn(me.id, settings));
    refresh();
  });
  const failure =
    toggle.error instanceof BrowserRefused ? (
      <Notice tone="danger" answers>
        {t('browserRefused')}
      </Notice>
    ) : (
      <ErrorNotice error={toggle.error} answers />
    );
  return { settings, error, refresh, obstacle: hindrance, isOn, toggle, failure };
}
