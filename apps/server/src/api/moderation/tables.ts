import { type Holding, personal, rowsOf, type TableDeclarations } from '@papayoo/store';

const CASES: Holding = {
  en: {
    title: 'Disputes and reports',
    what: 'What you write in a dispute or a report, the rulings that concern you, your notes as they were when they were reported, and your name as it was when it was reported or changed by the staff.',
    seenBy: 'The moderators and admins. The other parties read the ruling, and never your complaint.',
    kept: 'Your words and names, until you erase your account. The steps of each case stay for as long as the site exists.',
  },
  fr: {
    title: 'Les litiges et les signalements',
    what: 'Ce que vous écrivez dans un litige ou un signalement, les décisions qui vous concernent, vos notes telles qu’elles étaient lors d’un signalement, et votre nom tel qu’il était lors d’un signalement ou d’un changement imposé.',
    seenBy: 'La modération et les admins. Les autres parties lisent la décision, jamais votre plainte.',
    kept: 'Vos textes et vos noms, jusqu’à l’effacement de votre compte. Les étapes de chaque dossier restent tant que le site existe.',
  },
};

const STAFF_LOG: Holding = {
  en: {
    title: 'What the staff did',
    what: 'Each warning, suspension, change of role or of name, and link made for you. For the staff, each thing that they did or looked at.',
    seenBy: 'The admins. You read the reason for your own suspension.',
    kept: 'For as long as the site exists. Once you erase your account, it is no longer tied to your name.',
  },
  fr: {
    title: 'Les actes de la modération',
    what: 'Chaque avertissement, suspension, changement de rôle ou de nom, et lien créé pour vous. Pour la modération, chacun de ses actes et de ses consultations.',
    seenBy: 'Les admins. Vous lisez le motif de votre propre suspension.',
    kept: 'Tant que le site existe. Après l’effacement de votre compte, ce n’est plus lié à votre nom.',
  },
};

/** A look at a game is left out, since it would tell of a case that its subject may not know of. */
const TOLD = "'WARNED', 'SUSPENDED', 'SUSPENSION_LIFTED', 'ROLE_SET', 'RENAMED', 'TAKEN_DOWN', 'RESET_LINK_MADE'";

export const TABLES: TableDeclarations = {
  case_events: personal('LOG', CASES, { where: rowsOf('author_id'), privateColumns: 'game_id, seq, type, at' }),
  staff_log: personal('LOG', STAFF_LOG, {
    where: `staff_id = $1 OR (player_id = $1 AND action IN (${TOLD}))`,
    columns: 'at, action, staff_id = $1 AS by_you',
  }),
  // The capability’s `export` gives these two as a party sees them.
  cases: personal('READ_MODEL', CASES, null),
  case_players: personal('READ_MODEL', CASES, null),
  case_words: personal('SIDE', CASES, { where: rowsOf('author_id'), privateColumns: 'game_id, seq, text' }),
  reported_names: personal('SIDE', CASES, { where: rowsOf('player_id'), columns: 'name' }),
  reported_notes: personal('SIDE', CASES, { where: rowsOf('player_id'), privateColumns: 'step, text' }),
  former_names: personal('SIDE', CASES, { where: rowsOf('player_id'), columns: 'name' }),
  case_bookmarks: personal('SIDE', CASES, { where: rowsOf('player_id'), privateColumns: 'game_id, seq' }),
  suspension_words: personal('SIDE', STAFF_LOG, { where: rowsOf('player_id', 'author_id'), columns: 'text' }),
};
