import { createTogether, type Together } from '@papayoo/together';
import { defineCapability } from '../../capability';
import { NoteResolver } from './notes';
import { SharedReplayResolver } from './shared-replay';
import { TABLES } from './tables';

declare module '../../capability' {
  interface CapabilityServices {
    readonly together: Together;
  }
}

export const together = defineCapability({
  name: 'together',
  resolvers: [SharedReplayResolver, NoteResolver],
  tables: TABLES,
  limits: ['note', 'notes', 'notesOnGame', 'noteWriters', 'peopleInReplay', 'newReplays', 'replayMoves'],

  start: createTogether,
  hears: ({ erase, replays }) => ({ erasure: erase, suspension: replays.leaveAll }),
  answers: ({ isInRoom, notes }) => ({
    chatRoom: isInRoom,
    comments: notes.commentsOn,
    noteKeeper: notes,
  }),
  jobs: ({ pruning }) => [pruning],
});
