import { hasEnded } from '@papayoo/engine';
import type { StepComment } from '@papayoo/record';
import { useEffect, useEffectEvent, useRef } from 'react';
import { type Named, useCurrentPlayer, useMe, usePages, useQuery } from '../api';
import { addressOf, type Game } from '../game';
import { GameNotesDocument, type GameNotesQuery, NoteRightsDocument } from '../generated/graphql';
import { usePlayerName } from '../ui';

export type Note = NonNullable<GameNotesQuery['game']>['notes']['nodes'][number] & { readonly text: string };

export interface GameNotes {
  readonly all: readonly Note[];
  readonly comments: readonly StepComment[];
  readonly mayAdd: boolean;
  /** Null unless the reader is one of the game's players, who choose them. */
  readonly writers: readonly Named[] | null;
  readonly error: unknown;
  readonly refresh: () => void;
}

/** Every note that the reader may read. The timeline needs them all, so the pages are read one after another. */
export function useNotes(game: Game): GameNotes {
  const nameOf = usePlayerName();
  const current = useCurrentPlayer();
  const rights = useQuery(NoteRightsDocument, useMe().me && addressOf(game)).data?.game;
  const { items, more, error, refresh } = usePages(GameNotesDocument, addressOf(game), (answer) => ({
    items: answer.game?.notes.nodes ?? [],
    next: answer.game?.notes.pageInfo.endCursor ?? null,
  }));
  const readOn = useEffectEvent(() => more?.());
  const isPartial = more !== null;
  useEffect(() => readOn(), [items.length, isPartial]);

  // Notes that were held back open with their round, and the server sends no word of that.
  const opened = hasEnded(game.latest) ? Infinity : game.latest.scores.length;
  const readAt = useRef(opened);
  const readAgain = useEffectEvent(() => {
    if (readAt.current !== opened) refresh();
    readAt.current = opened;
  });
  useEffect(() => readAgain(), [opened]);

  const all = items.flatMap(({ text, ...note }) =>
    text === null || current(note.author).isErased ? [] : { ...note, text },
  );
  const comments = all.map(({ step, text, shared, author }) => ({
    step,
    text,
    isPrivate: !shared,
    author: nameOf(author),
  }));
  return { all, comments, mayAdd: rights?.mayAddNotes ?? false, writers: rights?.noteWriters ?? null, error, refresh };
}
