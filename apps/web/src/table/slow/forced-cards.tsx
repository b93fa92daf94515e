import { useState } from 'react';
import { useActions } from '../../api';
import type { Game } from '../../game';
import { useText } from '../../language';
import { Button, Checkbox, ErrorNotice, Notice, Row, useDismissed } from '../../ui';
import { messages } from './messages';
import { setPlaysForced, type SlowSeat, useSlowSeat } from './use-slow-seat';

/** The choice, in the table's menu. */
export default function ForcedCards({ game }: { game: Game }) {
  const t = useText(messages);
  const stored = useSlowSeat(game)?.playsForcedCards;
  const action = useActions();
  const [asked, setAsked] = useState<boolean | null>(null);
  if (asked === stored && !action.pending) setAsked(null);
  function change(on: boolean) {
    setAsked(on);
    action.run(String(on), () => setPlaysForced(game.id, on));
  }
  return (
    <>
      <Checkbox
        label={t('forced')}
        disabled={stored === undefined}
        checked={(action.error === null ? asked : null) ?? stored ?? false}
        onChange={({ target }) => change(target.checked)}
      />
      <p className="muted">{t('forcedHelp')}</p>
      <ErrorNotice error={action.error} />
    </>
  );
}

/** The same choice as a question, which is asked once in each game. `run` shows a failure. */
export function useForcedOffer(gameId: string, mine: SlowSeat | null, run: ReturnType<typeof useActions>['run']) {
  const t = useText(messages);
  const { isDismissed, dismiss } = useDismissed();
  const key = `forced ${gameId}`;
  if (mine?.playsForcedCards !== false || isDismissed(key)) return null;
  const accept = () => run(key, () => setPlaysForced(gameId, true).then(() => dismiss(key)));
  const answers = (
    <Row>
      <Button variant="primary" size="small" onClick={accept}>
        {t('yes')}
      </Button>
      <Button size="small" onClick={() => dismiss(key)}>
        {t('no')}
      </Button>
    </Row>
  );
  return <Notice action={answers}>{t('forcedOffer')}</Notice>;
}
