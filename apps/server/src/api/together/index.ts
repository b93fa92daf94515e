import { createTogether, type Together } from '@papayoo/together';
import { defineCapability } from '../../capability';
import { NoteResolver } from './notes';
import { previewQuestion } from './preview';
import { QuestionResolver } from './question';
import { SharedReplayResolver } from './shared-replay';
import { TABLES } from './tables';

declare module '../../capability' {
  interface CapabilityServices {
    readonly together: Together;
  }
}

export const together = defineCapability({
  name: 'together',
  needs: ['reviews'],
  resolvers: [SharedReplayResolver, NoteResolver, QuestionResolver],
  tables: TABLES,
  limits: ['note', 'notes', 'notesOnGame', 'noteWriters', 'peopleInReplay', 'newReplays', 'replayMoves', 'answers'],

  start: createTogether,
  hears: ({ erase, replays }) => ({ erasure: erase, suspension: replays.leaveAll }),
  answers: ({ isInRoom, notes }) => ({
    chatRoom: isInRoom,
    comments: notes.commentsOn,
    noteKeeper: notes,
    previews: { questions: previewQuestion },
  }),
  jobs: ({ pruning }) => [pruning],
});
