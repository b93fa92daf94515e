import { hostOf, isAttending, isRunning, seatPromisedTo, seatsToGive } from '@papayoo/engine';
import { useState } from 'react';
import { command, request, useActions, useMe } from '../api';
import { isolated, nameAt, type SeatNames } from '../felt';
import type { Game } from '../game';
import {
  AskForSeatDocument,
  DeclineSeatRequestDocument,
  GiveSeatDocument,
  WithdrawSeatRequestDocument,
} from '../generated/graphql';
import { useText } from '../language';
import { Button, Dialog, ErrorNotice, Notice, Row, Stack } from '../ui';
import { JoinForm } from './join-form';
import { latecomerMessages } from './latecomer-messages';
import { Refusal } from './refusal';
import type { TableLife } from './use-table-life';

interface LatecomerProps {
  game: Game;
  life: TableLife;
  names: SeatNames;
}

/** For a spectator, while a bot's seat could be theirs: asking for it, and what the host said. */
export function AskForSeat({ game: { id: gameId, inviteCode, latest }, life, names }: LatecomerProps) {
  const t = useText(latecomerMessages);
  const { me } = useMe();
  const [open, setOpen] = useState(false);
  const action = useActions();
  const promised = seatPromisedTo(latest, me?.id ?? null);
  const [asked] = life.seatRequests;
  const attended = latest.seats.some(isAttending);
  const withdraw = () => action.run('withdraw', () => request(WithdrawSeatRequestDocument, { gameId }));
  const withdrawing = (
    <Button size="small" onClick={withdraw}>
      {t('withdraw')}
    </Button>
  );

  if (action.error !== null) return <Refusal error={action.error} onClose={action.reset} />;
  if (promised && latest.round >= latest.setup.rounds) return <Notice tone="warning">{t('noNextDeal')}</Notice>;
  if (promised) {
    return (
      <Notice tone="good" action={withdrawing}>
        {t('promised', { bot: nameAt(names, promised.number) })}
      </Notice>
    );
  }
  if (seatsToGive(latest).length === 0 || latest.removed.includes(me?.id ?? '')) return null;
  if (asked?.declined) return <Notice tone="warning">{t('declined')}</Notice>;
  if (!attended) return asked && <Notice action={withdrawing}>{t('nobody')}</Notice>;

  const ask = () => request(AskForSeatDocument, { gameId, inviteCode }).then(() => setOpen(false));
  const asking = (
    <Button size="small" variant="primary" onClick={() => setOpen(true)}>
      {t('ask')}
    </Button>
  );
  return (
    <>
      <Notice action={asked ? withdrawing : asking}>{t(asked ? 'asked' : 'begun')}</Notice>
      <Dialog open={open} title={t('ask')} onClose={() => setOpen(false)}>
        <Stack>
          <p>{t('how')}</p>
          <JoinForm submit={t('send')} join={ask} />
        </Stack>
      </Dialog>
    </>
  );
}

/** For the host: the oldest request that has had no answer. */
export function SeatRequest({ game: { id: gameId, latest }, life, names }: LatecomerProps) {
  const t = useText(latecomerMessages);
  const action = useActions();
  const [bot] = seatsToGive(latest);
  const player = life.seatRequests.find(
    ({ player, declined }) => !declined && !seatPromisedTo(latest, player.id),
  )?.player;

  if (action.error !== null) return <Refusal error={action.error} onClose={action.reset} />;
  if (!player || !bot) return null;
  const about = { gameId, playerId: player.id };
  const give = () => command(GiveSeatDocument, (commandId) => ({ ...about, seat: bot.number, commandId }));
  const decline = () => request(DeclineSeatRequestDocument, about);
  const answers = (
    <Row>
      <Button size="small" variant="primary" onClick={() => action.run(player.id, give)}>
        {t('give')}
      </Button>
      <Button size="small" onClick={() => action.run(player.id, decline)}>
        {t('decline')}
      </Button>
    </Row>
  );
  return (
    <Notice action={answers}>{t('request', { name: isolated(player.name), bot: nameAt(names, bot.number) })}</Notice>
  );
}

/** For the host, in the table's menu: taking back a seat that was promised, until the next deal. */
export function PromisedSeats({ game: { id: gameId, latest, players } }: { game: Game }) {
  const t = useText(latecomerMessages);
  const action = useActions();
  const { me } = useMe();
  if (!isRunning(latest) || me?.id !== hostOf(latest)) return null;
  const takeBack = (playerId: string) =>
    action.run(playerId, () => request(DeclineSeatRequestDocument, { gameId, playerId }));
  return (
    <>
      {latest.seats
        .flatMap(({ promisedTo }) => promisedTo ?? [])
        .map((playerId) => (
          <Button key={playerId} icon="bot" onClick={() => takeBack(playerId)}>
            {t('takeBack', { name: isolated(players.get(playerId)?.name) })}
          </Button>
        ))}
      <ErrorNotice error={action.error} />
    </>
  );
}
