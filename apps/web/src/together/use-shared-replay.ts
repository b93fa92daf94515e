import { useEffect, useEffectEvent, useState } from 'react';
import { type Action, command, ensurePlayer, type Stored, useAction, useMe, useStored, useSubscription } from '../api';
import { addressOf, type Game } from '../game';
import { FollowSharedReplayDocument, type FollowSharedReplaySubscription } from '../generated/graphql';
import { JoinSharedReplayDocument, MoveSharedReplayDocument, PassLeadDocument } from '../generated/graphql';
import type { Pointer, Spot, Thing } from '../studio/moment';
import { type Chat, useChatAt } from '../table/use-chat';
import { createOutbox, type Sending } from './outbox';

export type Replay = FollowSharedReplaySubscription['sharedReplayChanged'];

const NOTHING: Thing = { card: null, seat: null };

export interface SharedReplay {
  readonly id: string;
  /** Null until it has come. It stays as last heard while the connection is away. */
  readonly replay: Replay | null;
  /** Whether the reader is among its people. Anyone else only follows. */
  readonly isIn: boolean;
  readonly isLeader: boolean;
  readonly isLeaderThere: boolean;
  readonly pointer: Pointer | undefined;
  readonly chat: Chat | null;
  readonly sending: Stored<Sending>;
  readonly error: unknown;
  /** Makes a guest of a visitor, under that name or a made-up one. */
  readonly join: Action<[name?: string]>;
  readonly passLead: Action<[playerId: string]>;
  /** These two are the leader's. Pointing again at the same thing takes the pointer away. */
  readonly lead: (to: Spot) => void;
  readonly point: (thing: Thing, at: Spot) => void;
}

/** Follows the shared replay of this id, and joins it if the reader is signed in. Null for no id. */
export function useSharedReplay(game: Game, id: string | null): SharedReplay | null {
  const myId = useMe().me?.id;
  const address = { ...addressOf(game), id: id ?? '' };
  const [heard, setHeard] = useState<Replay | null>(null);
  const ended = useSubscription(FollowSharedReplayDocument, id === null ? null : address, (result) =>
    setHeard(result.sharedReplayChanged),
  );
  const replay = heard?.id === id && !ended ? heard : null;
  const isThere = (playerId: string | undefined) => replay?.people.some((person) => person.id === playerId) ?? false;
  const chat = useChatAt({ ...addressOf(game), room: address.id }, isThere(myId) ? (myId ?? null) : null);

  const [outbox, setOutbox] = useState(() => ({ id, ...createOutbox() }));
  if (outbox.id !== id) setOutbox({ id, ...createOutbox() });
  const { error: unsent } = useStored(outbox.sending);

  const join = useAction(async (name?: string) => {
    if (myId === undefined) await ensurePlayer(name);
    await command(JoinSharedReplayDocument, () => address);
  });
  const passLead = useAction((playerId: string) => command(PassLeadDocument, () => ({ ...address, playerId })));
  const joinNow = useEffectEvent(() => join.run());
  const shownId = replay?.id;
  useEffect(() => {
    if (shownId !== undefined && myId !== undefined) joinNow();
  }, [shownId, myId]);

  function move(to: Spot, { card, seat }: Thing): void {
    const position = { ...address, step: to.step, seat: to.seat, pointedCard: card, pointedSeat: seat };
    outbox.send(async () => (await command(MoveSharedReplayDocument, () => position)).moveSharedReplay.version);
  }

  if (id === null) return null;
  const isLeader = myId !== undefined && replay?.leader?.id === myId;
  const pointedCards = replay?.pointedCard ? [replay.pointedCard] : [];
  return {
    ...{ id, replay, isLeader, chat, join, passLead },
    isIn: isThere(myId),
    isLeaderThere: isThere(replay?.leader?.id),
    pointer: replay ? { step: replay.step, cards: pointedCards, seat: replay.pointedSeat } : undefined,
    sending: outbox.sending,
    error: ended ?? join.error ?? passLead.error ?? (isLeader ? unsent : null),
    lead: (to) => move(to, NOTHING),
    point(thing, at) {
      const isPointed =
        replay?.step === at.step && replay.pointedCard === thing.card && replay.pointedSeat === thing.seat;
      move(at, isPointed ? NOTHING : thing);
    },
  };
}
