import { type Holding, personal, rowsOf, type TableDeclarations } from '@papayoo/store';
import { KEPT_DAYS } from '@papayoo/webhooks';

const WEBHOOKS: Holding = {
  en: {
    title: 'What is sent to other servers',
    what: 'Only if an admin has set it up: the result of each game with its players’ ids, and the fact that a ruling was made or an evening has ended. No name, card or message is sent. For that admin, the addresses that they gave.',
    seenBy: 'The admins, and the servers that they have chosen.',
    kept: `What was sent for ${KEPT_DAYS} days, and an address until it is removed or its admin erases their account.`,
  },
  fr: {
    title: 'Ce qui est envoyé à d’autres serveurs',
    what: 'Seulement si l’administration l’a prévu : le résultat de chaque partie avec les identifiants de ses joueurs, et le fait qu’une décision a été rendue ou qu’une soirée est terminée. Aucun nom, aucune carte et aucun message ne sont envoyés. Pour l’administrateur, les adresses qu’il a données.',
    seenBy: 'Les administrateurs, et les serveurs qu’ils ont choisis.',
    kept: `Les envois pendant ${KEPT_DAYS} jours, et une adresse jusqu’à son retrait ou à l’effacement du compte de son administrateur.`,
  },
};

export const TABLES: TableDeclarations = {
  webhooks: personal('SIDE', WEBHOOKS, {
    where: rowsOf('owner_id'),
    columns: 'id, topics, created_at',
    privateColumns: 'url',
  }),
  // Each row repeats a result or points to a case, which the export gives from their own tables.
  webhook_deliveries: personal('SIDE', WEBHOOKS, null),
};
