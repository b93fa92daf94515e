import { useDeferredValue } from 'react';
import { useMe, useQuery } from '../api';
import { AnyCaseDocument } from '../generated/graphql';
import { defineMessages, useText } from '../language';
import { MenuLink } from '../slots';

const messages = defineMessages({
  en: { cases: 'My disputes', desk: 'Desk' },
  fr: { cases: 'Mes litiges', desk: 'Modération' },
});

function useHasCases(mayAsk: boolean): boolean {
  const { data } = useQuery(AnyCaseDocument, mayAsk ? {} : null);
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
