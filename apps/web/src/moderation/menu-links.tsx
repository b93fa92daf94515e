import { usePathname } from 'next/navigation';
import { useDeferredValue, useEffect } from 'react';
import { useMe, useQuery } from '../api';
import { AnyCaseDocument } from '../generated/graphql';
import { defineMessages, useText } from '../language';
import { MenuLink } from '../slots';

const messages = defineMessages({
  en: { cases: 'My disputes', desk: 'Desk' },
  fr: { cases: 'Mes litiges', desk: 'Modération' },
});

/** Filing a dispute leads to its page, so that is when to ask again. */
function useHasCases(mayAsk: boolean): boolean {
  const { data, refresh } = useQuery(AnyCaseDocument, mayAsk ? {} : null);
  const inCases = usePathname().startsWith('/cases/');
  useEffect(() => {
    if (inCases) refresh();
  }, [inCases, refresh]);
  return data !== undefined && data.myCases.nodes.length > 0;
}

export function MenuLinks() {
  const t = useText(messages);
  const { me } = useMe();
  // What asks the server in the background waits for the page itself to be drawn.
  const drawn = useDeferredValue(true, false);
  return (
    <>
      {useHasCases(drawn && me !== null) && <MenuLink href="/cases/">{t('cases')}</MenuLink>}
      {me && me.role !== 'PLAYER' && <MenuLink href="/desk/">{t('desk')}</MenuLink>}
    </>
  );
}
