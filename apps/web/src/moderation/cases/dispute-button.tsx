import { traitsOf } from '@papayoo/engine';
import type { Game } from '../../game';
import { defineMessages, useText } from '../../language';
import { DialogButton, lazyPart } from '../../ui';

const DisputeForm = lazyPart(() => import('./dispute-form'));

const messages = defineMessages({ en: { dispute: 'Dispute' }, fr: { dispute: 'Contester' } });

/** Shown to the players of a game that was dealt here. */
export function DisputeButton({ game, step = game.latest.seq }: { game: Game; step?: number }) {
  const t = useText(messages);
  if (game.mySeat === null || game.latest.round === 0 || !traitsOf(game.latest.setup).contested) return null;
  return (
    <DialogButton icon="scales" label={t('dispute')}>
      {() => <DisputeForm game={game} step={step} />}
    </DialogButton>
  );
}
