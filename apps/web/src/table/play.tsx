import { hasEnded, seatSight, viewState, waitingFor } from '@papayoo/engine';
import { useMemo, useState, useSyncExternalStore } from 'react';
import { ScoreSheet, seatNames, useRoundTitle } from '../felt';
import type { Game } from '../game';
import { useText } from '../language';
import { RulesDialog } from '../rules/rules-dialog';
import { useGameHome } from '../slots';
import { Badge, Dialog, Stack, useTitle } from '../ui';
import { Announcer } from './announcer';
import { Attendance } from './attendance';
import { ChatBox } from './chat-box';
import { ChatDock } from './chat-dock';
import { AskForSeat, SeatRequest } from './latecomer';
import { LiveFelt } from './live-felt';
import { Ecart, LastTrick, lastTrickFrame } from './look-back';
import { playMessages } from './play-messages';
import styles from './play.module.css';
import { HomeLink, TableScreen } from './screen';
import { useSkewMeasure } from './server-time';
import { useSituation } from './situation';
import { TableMenu } from './table-menu';
import { tableMessages } from './table-messages';
import { ConnectionNotice, ConnectionState, type Drawer, Toolbar } from './toolbar';
import type { Chat } from './use-chat';
import type { TableLife } from './use-table-life';
import { useCues } from './use-cues';
import { useHidden } from './use-visibility';
import { usePace } from './use-pace';

const ROOM_FOR_SIDE = '(min-width: 68rem) and (min-height: 30rem)';

function onResize(changed: () => void) {
  const query = matchMedia(ROOM_FOR_SIDE);
  query.addEventListener('change', changed);
  return () => query.removeEventListener('change', changed);
}

/** A game under way. The scores, the last trick and the chat stand beside the felt, or are called up where there is no room. */
export function Play({ game, life, chat }: { game: Game; life: TableLife; chat: Chat | null }) {
  const t = useText(tableMessages);
  const play = useText(playMessages);
  const wide = useSyncExternalStore(onResize, () => matchMedia(ROOM_FOR_SIDE).matches);
  const [drawer, setDrawer] = useState<Drawer | null>(null);
  const close = () => setDrawer(null);
  const { latest, mySeat, players } = game;

  const { seq, swept } = usePace(game);
  const frame = game.frames[seq - 1] ?? latest;
  // A round opens as soon as it is scored, while its last trick may still be on the table.
  const view = useMemo(() => viewState(frame, seatSight(frame, mySeat)), [frame, mySeat]);
  const names = seatNames(view, players);
  const situation = useSituation(view, mySeat, names);
  const isMine = (seat: number) => seat === mySeat && !latest.seats[seat - 1]?.standIn;

  const home = useGameHome(latest.setup.belongsTo);
  const roundTitle = useRoundTitle(view);

  useSkewMeasure();
  useCues(view, mySeat);
  const called = useHidden() && waitingFor(latest).some(isMine);
  const title = hasEnded(view) ? play('gameOver') : roundTitle;
  useTitle(called ? play('titleTurn') : title);

  const panes = {
    scores: (
      <>
        {home && (
          <p>
            <Badge icon={home.icon}>{home.name}</Badge>
          </p>
        )}
        <ScoreSheet view={view} names={names} mySeat={mySeat} running />
      </>
    ),
    lastTrick: (
      <>
        <LastTrick frame={lastTrickFrame(game.frames, seq)} names={names} />
        {mySeat !== null && (
          <div className={styles.ecarts}>
            <Ecart view={view} seat={mySeat} names={names} way="gave" />
            <Ecart view={view} seat={mySeat} names={names} way="received" />
          </div>
        )}
      </>
    ),
    chat: chat && <ChatBox chat={chat} />,
    more: <TableMenu game={game} life={life} onDone={close} />,
  };
  const offered = (['scores', 'lastTrick', 'chat'] as const).filter((pane) => panes[pane]);
  // A longer score sheet leaves no room for the last trick.
  const side = offered.filter((pane) => wide && (pane !== 'lastTrick' || view.seats.length <= 4));
  const chatting = !wide && drawer === 'chat';
  const awaited = waitingFor(view).some(isMine);
  const toolbar = (
    <Toolbar
      game={game}
      drawers={[...offered.filter((pane) => !side.includes(pane)), 'rules']}
      unread={chat?.unread.length ?? 0}
      chatting={chatting}
      onOpen={(chosen) => setDrawer(chosen === drawer ? null : chosen)}
    />
  );

  const notices = !hasEnded(latest) && (
    <>
      <ConnectionNotice />
      {mySeat !== null && <Attendance game={game} seat={mySeat} names={names} />}
      {mySeat === null ? <AskForSeat {...{ game, life, names }} /> : <SeatRequest {...{ game, life, names }} />}
    </>
  );
  const around = {
    corner: (
      <>
        <HomeLink />
        <ConnectionState />
      </>
    ),
    dock: chatting && chat && <ChatDock chat={chat} awaited={awaited} onClose={close} />,
    footer: !wide && toolbar,
  };

  return (
    <TableScreen title={title}>
      <LiveFelt {...{ game, view, names, life, swept, situation, notices, around }} />
      {wide && (
        <div className={styles.side}>
          {toolbar}
          {side.map((pane) => (
            <section key={pane} aria-label={t(pane)} data-pane={pane}>
              <h2>{t(pane)}</h2>
              {panes[pane]}
            </section>
          ))}
        </div>
      )}
      <Announcer game={game} seq={seq} call={awaited ? situation : null} />
      <RulesDialog open={drawer === 'rules'} onClose={close} />
      {drawer !== null && drawer !== 'rules' && drawer !== 'chat' && (
        <Dialog open title={t(drawer === 'more' ? 'tools' : drawer)} onClose={close}>
          <Stack>{panes[drawer]}</Stack>
        </Dialog>
      )}
    </TableScreen>
  );
}
