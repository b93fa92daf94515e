import { useSearchParams } from 'next/navigation';
import { useCallback, useEffect, useState } from 'react';
import { createValue, useStored } from '../api';
import { createAddressBar } from './address-bar';
import { type MoveTo, parsePlace, type Place } from './place';

/** A replay's place, kept in the page's address. */
export function usePlace(): [Place, MoveTo] {
  const routed = useSearchParams();
  const [place] = useState(() => createValue(parsePlace(routed.toString())));
  const [addressBar] = useState(createAddressBar);

  // The router reports a followed link, unless it leads to the address that the router last knew. It has not seen the
  // steps taken since, so that case is left to the browser's own report, where there is one.
  useEffect(() => {
    const read = () => {
      if (addressBar.changedElsewhere()) place.set(parsePlace(location.search));
    };
    const readSoon = () => queueMicrotask(read);
    const navigation = (window as { navigation?: EventTarget }).navigation;
    read();
    window.addEventListener('popstate', read);
    navigation?.addEventListener('currententrychange', readSoon);
    return () => {
      window.removeEventListener('popstate', read);
      navigation?.removeEventListener('currententrychange', readSoon);
    };
  }, [routed, place, addressBar]);

  const moveTo = useCallback<MoveTo>(
    (change, leap = false) => {
      place.set({ ...place.get(), ...change });
      addressBar.write(place.get(), leap);
    },
    [place, addressBar],
  );

  return [useStored(place), moveTo];
}
