import type { Game } from '../game';
import { ChatBox } from '../table/chat-box';
import { JoinForm, People } from './people';
import styles from './together.module.css';
import { usePanelsInSight } from './use-panels-in-sight';
import type { SharedReplay } from './use-shared-replay';

export default function PeoplePanel({ game, shared }: { game: Game; shared: SharedReplay }) {
  const { replay, chat } = shared;
  // Out of sight, a chat would mark as read what nobody has seen. The bar has it there.
  const isInSight = usePanelsInSight();
  return (
    <>
      <People game={game} shared={shared} />
      {replay && isInSight && (
        <div className={styles.chat}>{chat ? <ChatBox chat={chat} /> : <JoinForm shared={shared} />}</div>
      )}
    </>
  );
}
