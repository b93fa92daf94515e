import { useDeferredValue } from 'react';
import { useMe, useQuery } from '../api';
import { AnyCaseDocument, WaitingCasesDocument } from '../generated/graphql';
import { defineMessages, useText } from '../language';
import { MenuLink } from '../slots';
import { Way } from '../ui';

const messages = defineMessages({
  en: {
    cases: 'My disputes',
    desk: '{count, plural, =0 {Desk} other {Desk (#)}}',
    waiting: '{count, plural, one {# case is waiting} other {# cases are waiting}}',
    toHear: 'Disputes and reports for the moderators',
  },
  fr: {
    cases: 'Mes litiges',
    desk: '{count, plural, =0 {Modération} other {Modération (#)}}',
    waiting: '{count, plural, one {# dossier en attente} other {# dossiers en attente}}',
    toHear: 'Litiges et signalements à examiner',
  },
});

function useHasCases(mayAsk: boolean): boolean {
  const { data } = useQuery(AnyCaseDocument, mayAsk ? {} : null);
  return data !== undefined && data.myCases.nodes.length > 0;
}

/** Null for anyone but the staff. */
function useWaitingCases(): number | null {
  const isStaff = (useMe().me?.role ?? 'PLAYER') !== 'PLAYER';
  const { data } = useQuery(WaitingCasesDocument, isStaff ? {} : null);
  return isStaff ? (data?.waitingCases ?? 0) : null;
}

/** For the home page, since a phone keeps its menu closed. */
export function WaitingCases() {
  const t = useText(messages);
  const count = useWaitingCases();
  return count ? <Way icon="scales" title={t('waiting', { count })} detail={t('toHear')} to="/desk/" /> : null;
}

export function MenuLinks() {
  const t = useText(messages);
  const { me } = useMe();
  const count = useWaitingCases();
  // What asks the server in the background waits for the page itself to be drawn.
  const drawn = useDeferredValue(true, false);
  return (
    <>
      {useHasCases(drawn && me !== null) && <MenuLink href="/cases/">{t('cases')}</MenuLink>}
      {count !== null && <MenuLink href="/desk/">{t('desk', { count })}</MenuLink>}
    </>
  );
}
