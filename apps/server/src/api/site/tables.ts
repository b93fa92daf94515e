import { type Holding, impersonal, personal, type TableDeclarations } from '@papayoo/store';

const SITE_LOG: Holding = {
  en: {
    title: 'What the admins did to the site',
    what: 'For an admin, each change of settings and each download. For anyone, that an admin exported or erased their data.',
    seenBy: 'The admins.',
    kept: 'For as long as the site exists. Once you erase your account, it is no longer tied to your name.',
  },
  fr: {
    title: 'Les actes des admins sur le site',
    what: 'Pour un admin, chaque changement de réglage et chaque téléchargement. Pour tous, l’export ou l’effacement de leurs données par un admin.',
    seenBy: 'Les admins.',
    kept: 'Tant que le site existe. Après l’effacement de votre compte, ce n’est plus lié à votre nom.',
  },
};

export const TABLES: TableDeclarations = {
  site_texts: impersonal('SIDE'),
  site_events: personal('LOG', SITE_LOG, {
    where: "author_id = $1 OR data ->> 'subject' = $1",
    columns: 'type, at, author_id = $1 AS by_you',
  }),
  site_tasks: impersonal('SIDE'),
  site_downloads: impersonal('SIDE'),
};
