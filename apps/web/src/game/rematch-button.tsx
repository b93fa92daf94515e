import { useRouter } from 'next/navigation';
import { useAction } from '../api';
import { useText } from '../language';
import { Button, ErrorNotice } from '../ui';
import { gamePath } from './address';
import { messages } from './messages';
import { rematch } from './open-table';

/** For a player of an ended game. `offered`: another player has asked for it already. */
export function RematchButton({ gameId, offered = false }: { gameId: string; offered?: boolean }) {
  const t = useText(messages);
  const router = useRouter();
  const action = useAction(async () => router.push(gamePath(await rematch(gameId))));
  const asking = action.pending || action.done;
  return (
    <>
      <Button variant="primary" icon="redo" busy={asking} onClick={() => action.run()}>
        {t(offered && !asking ? 'joinRematch' : 'rematch')}
      </Button>
      <ErrorNotice error={action.error} />
    </>
  );
}
