import { defineMessages } from '../language';

export const refusals = defineMessages({
  en: {
    UNKNOWN_PUSH_SERVICE: 'This site does not know this browser’s notification service. Try another browser.',
    pushDevices: 'You already have notifications on {max} devices. Remove one in your account.',
  },
  fr: {
    UNKNOWN_PUSH_SERVICE: 'Ce site ne connaît pas le service de notifications de ce navigateur. Essayez-en un autre.',
    pushDevices: 'Vous avez déjà des notifications sur {max} appareils. Retirez-en un dans votre compte.',
  },
});
