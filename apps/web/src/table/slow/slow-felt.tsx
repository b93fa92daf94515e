import { type Card, hasJustMoved, isAttending, seatAt, waitingFor } from '@papayoo/engine';
import { useState } from 'react';
import { command, useActions } from '../../api';
import { useCardNames } from '../../cards';
import { NudgeDocument } from '../../generated/graphql';
import { useFormatter, useText } from '../../language';
import { Slot } from '../../slots';
import { Button, Notice } from '../../ui';
import type { PlayerFeltProps } from '../player-felt';
import styles from '../prompt.module.css';
import { Refusal } from '../refusal';
import { Notices } from '../screen';
import { SeatedFelt } from '../seated-felt';
import { type MoveSender, sendToServer } from '../send-move';
import { useServerTime } from '../server-time';
import { useMove } from '../use-move';
import { useScreenAwake } from '../use-visibility';
import { useForcedOffer } from './forced-cards';
import { messages } from './messages';
import { NextGame, useOtherTurns } from './next-game';
import { RecapSheet, useRecap } from './recap-sheet';
import own from './slow-felt.module.css';
import { useLeftCards } from './use-left-cards';
import { useSlowSeat } from './use-slow-seat';

const THANKS_MS = 20_000;

/** A player's place at a slow table: what they missed, then their move, then what to do while they wait. */
export default function SlowFelt({ game, view, situation, notices, felt, seat, onPress }: PlayerFeltProps) {
  const t = useText(messages);
  const { id: gameId, latest } = game;
  const mine = useSlowSeat(game);
  const others = useOtherTurns(gameId);
  const recap = useRecap(game, mine);
  const action = useActions();
  const now = useServerTime(5000);
  const [hasMoved, setHasMoved] = useState(false);
  const [nudgedAt, setNudgedAt] = useState(0);

  const server = sendToServer(gameId);
  const send: MoveSender = {
    pass: (...move) => server.pass(...move).then(() => setHasMoved(true)),
    play: (...move) => server.play(...move).then(() => setHasMoved(true)),
  };
  const move = useLeftCards(useMove(latest, view, seat, send), { gameId, view, seat, stored: mine?.leftCards ?? [] });

  // Friends who are all at the table are left to play, as at a live one.
  const friends = latest.seats.filter((other) => other.number !== seat && isAttending(other));
  const isLive = friends.every(({ number }) => hasJustMoved(game.events, number, now));
  useScreenAwake(isLive && !latest.paused);

  const awaited = waitingFor(latest);
  const isMyTurn = awaited.includes(seat);
  const waitsForPeople = !isMyTurn && awaited.some((other) => isAttending(seatAt(latest, other)));
  const forcedOffer = useForcedOffer(gameId, mine, action.run);
  const offer = waitsForPeople && !isLive && forcedOffer;
  const nextCard = isMyTurn && !move.sent ? mine?.nextCard : null;

  const [next] = others;
  const leaves = hasMoved && !isLive && !offer && move.error === null;
  // Leaving a card starts the countdown again.
  const nextGame = waitsForPeople && next && (
    <NextGame key={move.left?.join()} {...{ next, leaves }} count={others.length} onStay={() => setHasMoved(false)} />
  );

  const nudge = () => command(NudgeDocument, () => ({ gameId })).then(() => setNudgedAt(now));
  const mayNudge = waitsForPeople && mine?.nudgeFrom && Date.parse(mine.nudgeFrom) <= Math.max(now, latest.at);
  const hasJustNudged = now - nudgedAt < THANKS_MS;
  const tool = mayNudge && !hasJustNudged && !hasMoved && !isLive && (
    <Button variant="felt" className={styles.button} onClick={() => action.run('nudge', nudge)}>
      {t('nudge')}
    </Button>
  );

  const allNotices = (
    <>
      <Notices>
        {move.error !== null && <Refusal error={move.error} onClose={move.dismissError} />}
        {action.error !== null && <Refusal error={action.error} onClose={action.reset} />}
        {leaves && nextGame}
        {notices}
        {nextCard && mine?.nextCardAt && (
          <WillPlay
            card={nextCard}
            at={Date.parse(mine.nextCardAt)}
            now={now}
            onPlay={() => action.run('play', () => send.play(nextCard, latest.seq))}
          />
        )}
        {hasJustNudged && <Notice tone="good">{t('nudged')}</Notice>}
        {offer}
        {!leaves && nextGame}
      </Notices>
      {waitsForPeople && !offer && !leaves && recap.lines.length === 0 && (
        <div className={own.question}>
          <Slot name="slowTable" game={game} />
        </div>
      )}
    </>
  );
  const overlay = mine && recap.lines.length > 0 && !felt.dock && (
    <RecapSheet game={game} mine={mine} lines={recap.lines} onClose={recap.close} />
  );
  return (
    <SeatedFelt
      {...{ seat, tool, situation }}
      felt={{ ...felt, notices: allNotices, overlay: overlay || felt.overlay }}
      move={{
        ...move,
        press(card, how) {
          onPress();
          recap.close();
          move.press(card, how);
        },
      }}
    />
  );
}

function WillPlay({ card, at, now, onPlay }: { card: Card; at: number; now: number; onPlay: () => void }) {
  const t = useText(messages);
  const format = useFormatter();
  const cardNames = useCardNames();
  const isToday = new Date(at).toDateString() === new Date(now).toDateString();
  const when = at - now < 60_000 ? 'soon' : isToday ? 'today' : 'later';
  const day = format.dateTime(new Date(at), { weekday: 'long' });
  const time = format.dateTime(new Date(at), { hour: 'numeric', minute: 'numeric' });
  const play = (
    <Button variant="primary" size="small" onClick={onPlay}>
      {t('playNow')}
    </Button>
  );
  const values = { card: cardNames.short(card), when, day, time };
  return <Notice action={play}>{t('willPlay', values)}</Notice>;
}
