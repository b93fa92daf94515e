import { useRouter } from 'next/navigation';
import { command, ensurePlayer, type Named, useAction, useMe, useQuery } from '../api';
import { addressOf, type Game } from '../game';
import { StartSharedReplayDocument, TableReplayDocument } from '../generated/graphql';
import { useText } from '../language';
import type { Spot } from '../studio/moment';
import { Button, ErrorNotice, usePlayerName } from '../ui';
import { replayPath } from './links';
import { messages } from './messages';

/** The shared replay that one of the reader's table is leading. Undefined until it is known. */
export const useTableReplay = (game: Game) =>
  useQuery(TableReplayDocument, game.mySeat === null ? null : addressOf(game)).data?.game?.tableReplay;

interface StartButtonProps {
  game: Game;
  from: Spot;
  /** Whoever leads the table's shared replay, if there is one. */
  leader: Named | null | undefined;
  size?: 'small';
}

/** One button starts and joins: the server knows whether the table is in a shared replay already. */
export function StartButton({ game, from, leader, size }: StartButtonProps) {
  const t = useText(messages);
  const nameOf = usePlayerName();
  const router = useRouter();
  const { me } = useMe();
  const start = useAction(async () => {
    if (!me) await ensurePlayer();
    const started = await command(StartSharedReplayDocument, () => ({ ...addressOf(game), ...from }));
    router.push(replayPath(game, started.startSharedReplay.id, started.startSharedReplay.step));
    // On a phone this button is below the table, which is what everyone is about to look at.
    window.scrollTo({ top: 0 });
  });
  const other = leader && leader.id !== me?.id ? leader : null;
  return (
    <>
      <Button
        icon="people"
        size={size}
        variant={other ? 'primary' : 'secondary'}
        busy={start.pending}
        onClick={() => start.run()}
      >
        {other ? t('joinLeader', { name: nameOf(other) }) : t('start')}
      </Button>
      <ErrorNotice error={start.error} />
    </>
  );
}
