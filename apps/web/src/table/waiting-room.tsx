import { fixedOptionsOf, hasEnded, isSlow, SEAT_COUNT, seatAt } from '@papayoo/engine';
import { Suspense, useState } from 'react';
import { useMe } from '../api';
import { isolated, useSentence } from '../felt';
import type { Game } from '../game';
import { isHosting } from '../game/hosting';
import { joinTable } from '../game/open-table';
import { useText } from '../language';
import { RulesDialog } from '../rules/rules-dialog';
import { Slot } from '../slots';
import { Button, ButtonLink, DialogButton, ErrorNotice, lazyPart, Loading, Notice, Page, Panel, Row } from '../ui';
import { Announcer } from './announcer';
import { ChatBox } from './chat-box';
import { Invite } from './invite';
import { JoinForm } from './join-form';
import { joinMessages } from './join-messages';
import { roomMessages } from './room-messages';
import styles from './room.module.css';
import { Seating } from './seating';
import { tableMessages } from './table-messages';
import { TableOptions } from './table-options';
import { ConnectionNotice } from './toolbar';
import type { Chat } from './use-chat';
import type { TableLife } from './use-table-life';
import { useEntropy } from './use-entropy';

const ChangeOptions = lazyPart(() => import('./change-options'));
const OwnPace = lazyPart(() => import('./slow/own-pace'));

/** Whether a guest's table is no longer the one that they sat down at. */
function changedSinceSitting(game: Game): boolean {
  const { events, latest, mySeat } = game;
  if (mySeat === null || isHosting(game)) return false;
  const { playerId } = seatAt(latest, mySeat);
  const satAt = events.findLastIndex((event) => event?.type === 'PlayerJoined' && event.playerId === playerId);
  return events.slice(satAt).some((event) => event?.type === 'OptionsChanged');
}

export function WaitingRoom({ game, life, chat }: { game: Game; life: TableLife; chat: Chat | null }) {
  const t = useText(roomMessages);
  const join = useText(joinMessages);
  const table = useText(tableMessages);
  const sentence = useSentence(game.players, 'written');
  const [rulesOpen, setRulesOpen] = useState(false);
  const { latest, mySeat, players } = game;
  const host = players.get(latest.host ?? '');
  const title = host ? join('title', { name: isolated(host.name) }) : join('untitled');
  const ending = game.events.at(-1);

  if (hasEnded(latest)) {
    return (
      <Page narrow title={title} lead={ending && sentence(ending, latest)}>
        <Row>
          <ButtonLink href="/" variant="primary" icon="back">
            {t('home')}
          </ButtonLink>
        </Row>
      </Page>
    );
  }

  const rules = (
    <Button icon="book" size="small" onClick={() => setRulesOpen(true)}>
      {table('rules')}
    </Button>
  );
  return (
    <Page title={title} lead={t(latest.seats.length > SEAT_COUNT.min ? 'waitingOrStart' : 'waiting')}>
      <Row>
        <TableOptions setup={latest.setup} />
        {isHosting(game) && !fixedOptionsOf(latest).includes('rounds') && (
          <DialogButton icon="sliders" label={t('changeOptions')}>
            {(close) => <ChangeOptions game={game} onDone={close} />}
          </DialogButton>
        )}
        {rules}
      </Row>
      {changedSinceSitting(game) && <Notice>{t('optionsChanged')}</Notice>}
      <ConnectionNotice />
      <Suspense>{isSlow(latest.setup) && <OwnPace game={game} />}</Suspense>
      <div className={styles.room}>
        <Panel title={mySeat === null ? join('joinTitle') : t('invite')} className={styles.door}>
          <Door game={game} life={life} />
        </Panel>
        <Seating game={game} disconnected={life.disconnected} />
        <Slot name="waitingRoom" game={game} />
        {chat && (
          <Panel title={table('chat')} className={styles.talk}>
            <ChatBox chat={chat} />
          </Panel>
        )}
      </div>
      <Announcer game={game} seq={latest.seq} call={null} />
      <RulesDialog open={rulesOpen} onClose={() => setRulesOpen(false)} />
    </Page>
  );
}

function Door({ game, life }: { game: Game; life: TableLife }) {
  const t = useText(roomMessages);
  const submit = useText(joinMessages)('join');
  const { me } = useMe();
  const adding = useEntropy(game);
  const { latest, mySeat } = game;
  if (me && latest.removed.includes(me.id)) return <Notice tone="warning">{t('removed')}</Notice>;
  if (mySeat === null) {
    return <JoinForm submit={submit} join={() => joinTable(game, latest.setup.commitment)} earlyJoinOf={game.id} />;
  }
  // Nobody is invited before the seat's entropy is in, or the last seat could fill without it.
  if (seatAt(latest, mySeat).hasEntropy) return <Invite game={game} life={life} label={t('link')} />;
  return adding.error ? <ErrorNotice error={adding.error} onRetry={() => adding.run()} /> : <Loading />;
}
