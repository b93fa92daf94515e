import Link from 'next/link';
import { defineMessages, useText } from '../language';

// Apart from the other words, since every page loads these.
const messages = defineMessages({ en: { privacy: 'Privacy' }, fr: { privacy: 'Confidentialité' } });

export default function FooterLink() {
  const t = useText(messages);
  return (
    <Link href="/privacy/" prefetch={false}>
      {t('privacy')}
    </Link>
  );
}
