import type { Game } from '../../game';
import { useText } from '../../language';
import { DialogButton, lazyPart } from '../../ui';
import { questionMessages } from './question-messages';

const Ask = lazyPart(() => import('./ask'));

export default function AskButton({ game }: { game: Game }) {
  const t = useText(questionMessages);
  if (game.latest.scores.length === 0) return null;
  return (
    <DialogButton icon="cards" label={t('title')}>
      {() => <Ask game={game} />}
    </DialogButton>
  );
}
