import { defineMessages, useText } from '../language';
import { Page } from '../ui';
import { WaysIn } from './entry';

const messages = defineMessages({
  en: { title: 'This site is for its members', lead: 'Sign in, and this page will open.' },
  fr: { title: 'Ce site est réservé à ses membres', lead: 'Connectez-vous, et cette page s’ouvrira.' },
});

export default function MembersDoor() {
  const t = useText(messages);
  return (
    <Page title={t('title')} lead={t('lead')}>
      <WaysIn />
    </Page>
  );
}
