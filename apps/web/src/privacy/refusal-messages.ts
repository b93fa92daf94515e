import { defineMessages } from '../language';

export const refusals = defineMessages({
  en: { HAS_A_ROLE: 'That account belongs to a moderator or an admin. Take its role away first.' },
  fr: { HAS_A_ROLE: 'Ce compte a un rôle de modération ou d’admin. Retirez-lui d’abord ce rôle.' },
});
