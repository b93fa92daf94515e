import { traitsOf } from '@papayoo/engine';
import { createValue } from '../api';
import { type Game, gamePath } from '../game';
import { useText } from '../language';
import { ButtonLink } from '../ui';
import { messages } from './messages';

/** The game whose replay should go to the reader's worst mistake, once its review has found it. */
export const worstWanted = createValue<string | null>(null);

export default function WorstLink({ game: { id, inviteCode, mySeat, latest, events } }: { game: Game }) {
  const t = useText(messages);
  if (mySeat === null || latest.scores.length === 0 || !traitsOf(latest.setup).contested) return null;
  const firstDeal = events.find((event) => event?.type === 'CardsDealt')?.seq;
  return (
    <ButtonLink href={gamePath(id, inviteCode, firstDeal)} icon="search" onClick={() => worstWanted.set(id)}>
      {t('myWorst')}
    </ButtonLink>
  );
}
