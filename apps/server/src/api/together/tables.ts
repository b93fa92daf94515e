import { type Holding, personal, rowsOf, type TableDeclarations } from '@papayoo/store';

const NOTES: Holding = {
  en: {
    title: 'Notes on games',
    what: 'The notes that you write on a replay, and the games on which you are invited to write.',
    seenBy:
      'Only you, unless you share a note. Whoever can see the game then reads it with your name, also in its record and on other sites that show it.',
    kept: 'Until you remove the note, or erase your account.',
  },
  fr: {
    title: 'Les notes sur les parties',
    what: 'Les notes que vous écrivez sur une partie, et les parties que l’on vous invite à annoter.',
    seenBy:
      'Vous uniquement, sauf si vous partagez une note. Quiconque peut voir la partie la lit alors avec votre nom, y compris dans sa feuille et sur les sites qui l’affichent.',
    kept: 'Jusqu’à ce que vous retiriez la note ou effaciez votre compte.',
  },
};

const REPLAYS: Holding = {
  en: {
    title: 'Replays with others',
    what: 'The shared replays that you start or join.',
    seenBy: 'Whoever has a shared replay’s link sees who is there.',
    kept: 'A shared replay, for 30 days after it was last used.',
  },
  fr: {
    title: 'Les parties revues à plusieurs',
    what: 'Les parties que vous revoyez à plusieurs.',
    seenBy: 'Quiconque a le lien d’une séance voit qui s’y trouve.',
    kept: 'Une séance, pendant 30 jours après sa dernière utilisation.',
  },
};

export const TABLES: TableDeclarations = {
  notes: personal('SIDE', NOTES, {
    where: 'author_id = $1 AND text IS NOT NULL',
    columns: 'at, shared',
    privateColumns: 'game_id, step, text',
  }),
  note_writers: personal('SIDE', NOTES, { where: rowsOf('player_id'), privateColumns: 'game_id' }),
  shared_replays: personal('SIDE', REPLAYS, {
    where: rowsOf('host_id', 'leader_id'),
    columns: 'at',
    privateColumns: 'game_id',
  }),
  shared_replay_members: personal('SIDE', REPLAYS, {
    where: rowsOf('player_id'),
    columns: 'joined_at, seen_at',
    privateColumns: 'game_id',
  }),
};
