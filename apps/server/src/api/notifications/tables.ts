import { type Holding, impersonal, personal, rowsOf, type TableDeclarations } from '@papayoo/store';

const NOTIFICATIONS: Holding = {
  en: {
    title: 'Notifications',
    what: 'Only if you turn them on: the address that your browser gives for each device, its language, your time zone and quiet hours, the kinds that you want, and the page that you are looking at.',
    seenBy:
      'Only you. The push service of your browser’s maker carries each notification: it sees when one is sent and by which site, and cannot read it.',
    kept: 'A device until you turn it off or sign out on it, the page for about an hour, and your choices until you erase your account.',
  },
  fr: {
    title: 'Les notifications',
    what: 'Seulement si vous les activez : l’adresse que votre navigateur donne pour chaque appareil, sa langue, votre fuseau horaire et vos heures calmes, les notifications voulues, et la page que vous regardez.',
    seenBy:
      'Vous seulement. Le service de l’éditeur de votre navigateur achemine chaque notification : il voit quand elle part et de quel site, sans pouvoir la lire.',
    kept: 'Un appareil jusqu’à sa désactivation ou sa déconnexion, la page pendant une heure environ, et vos choix jusqu’à l’effacement de votre compte.',
  },
};

export const TABLES: TableDeclarations = {
  push_keys: impersonal('SIDE'),
  push_devices: personal('SIDE', NOTIFICATIONS, {
    where: rowsOf('player_id'),
    columns: 'language, added_at',
    privateColumns: 'endpoint',
  }),
  // Each row points to a piece of news, which the export gives from `news`.
  push_messages: personal('SIDE', NOTIFICATIONS, null),
  notification_choices: personal('SIDE', NOTIFICATIONS, {
    where: rowsOf('player_id'),
    columns: 'muted, time_zone, quiet_from, quiet_until',
  }),
  page_looks: personal('SIDE', NOTIFICATIONS, { where: rowsOf('player_id'), privateColumns: 'path, until' }),
};
