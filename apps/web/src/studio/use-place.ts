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

  // The router reports a followed link, but knows nothing of the entries that were written behind its back.
  useEffect(() => {
    const read = () => {
      addressBar.cancel();
      place.set(parsePlace(location.search));
    };
    read();
    window.addEventListener('popstate', read);
    return () => {
      addressBar.cancel();
      window.removeEventListener('popstate', read);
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
