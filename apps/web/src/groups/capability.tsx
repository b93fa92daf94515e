import { Suspense } from 'react';
import { useToken } from '../api';
import type { Game } from '../game';
import { defineMessages, useText } from '../language';
import { type Capability, MenuLink, type SlotProps } from '../slots';
import { lazyPart, Way } from '../ui';
import { refusals } from './refusal-messages';

const messages = defineMessages({
  en: { groups: 'Groups', start: 'Your family or club', detail: 'One link, and a running tally' },
  fr: { groups: 'Groupes', start: 'Votre famille ou club', detail: 'Un lien, et un classement qui dure' },
});

const Menu = () => <MenuLink href="/groups/">{useText(messages)('groups')}</MenuLink>;

const MyGroups = lazyPart(async () => ({ default: (await import('./home-ways')).MyGroups }));
const OpenTables = lazyPart(async () => ({ default: (await import('./home-ways')).OpenTables }));
const BackLink = lazyPart(() => import('./back-link'));
const OnSheet = lazyPart(() => import('./on-sheet'));
const NextSheet = lazyPart(() => import('./next-sheet'));

/** Someone who is in no group is offered one. */
function Door() {
  const t = useText(messages);
  const start = <Way icon="chart" title={t('start')} detail={t('detail')} to="/groups/" />;
  return useToken() === null ? (
    start
  ) : (
    <Suspense fallback={start}>
      <MyGroups otherwise={start} />
    </Suspense>
  );
}

const Waiting = () => useToken() !== null && <OpenTables />;
const Back = ({ game }: { game: Game }) =>
  useToken() !== null && !game.latest.setup.belongsTo && <BackLink gameId={game.id} />;
const Sheet = ({ sheetId }: { sheetId: string }) => useToken() !== null && <OnSheet sheetId={sheetId} />;
const Again = (props: SlotProps['nextSheet']) =>
  useToken() === null ? (
    props.otherwise
  ) : (
    <Suspense fallback={props.otherwise}>
      <NextSheet {...props} />
    </Suspense>
  );

export const groups: Capability = {
  menuPlay: Menu,
  waiting: Waiting,
  withOthers: Door,
  result: Back,
  sharedSheet: Sheet,
  nextSheet: Again,
  seasonEvening: lazyPart(() => import('./at-evening')),
  refusals,
};
