import { useEffect, useEffectEvent } from 'react';
import { MyNewsDocument, type MyNewsSubscription, MyRunningGamesDocument } from '../generated/graphql';
import { subscribe } from './connection';
import { useQuery } from './query';
import { useToken } from './token';

export type News = MyNewsSubscription['myNews'];

const hearers = new Set<(news: News) => void>();
let stopFeed: (() => void) | undefined;

/** Hears the signed-in player's news while the component is shown. Every component shares one subscription. */
export function useNews(hear: (news: News) => void): void {
  const onNews = useEffectEvent(hear);
  const bearer = useToken();
  useEffect(() => {
    if (bearer === null) return undefined;
    const hearer = (news: News) => onNews(news);
    hearers.add(hearer);
    stopFeed ??= subscribe(MyNewsDocument, () => ({}), {
      next: ({ myNews }) => hearers.forEach((each) => each(myNews)),
    });
    return () => {
      hearers.delete(hearer);
      if (hearers.size > 0) return;
      stopFeed?.();
      stopFeed = undefined;
    };
  }, [bearer]);
}

/** The ids of the games that wait for the signed-in player's move. */
export function useMyTurns(): readonly string[] {
  const variables = useToken() === null ? null : {};
  const { data } = useQuery(MyRunningGamesDocument, variables, { partial: true });
  return (data?.games.nodes ?? []).flatMap(({ id, state }) =>
    state?.waitingFor.includes(state.mySeat ?? 0) ? id : [],
  );
}
