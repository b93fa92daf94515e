import Link from 'next/link';
import { useState } from 'react';
import { type Me, useMe } from '../api';
import { chooseLanguage, useLanguage, useText } from '../language';
import { MenuLink, Slot } from '../slots';
import { Avatar, Button, classes, Icon, IconButton, PlayerName, useAccountPath } from '../ui';
import styles from './header.module.css';
import { messages } from './messages';
import { useTheme } from './theme';

const OTHER_LANGUAGE = { en: { code: 'fr', name: 'Français' }, fr: { code: 'en', name: 'English' } } as const;

function placesFor(me: Me | null) {
  const places = [
    { key: 'games', href: '/games/', shown: true },
    { key: 'rules', href: '/rules/', shown: true },
    { key: 'open', href: '/open/', shown: true },
    { key: 'admin', href: '/admin/', shown: me?.role === 'ADMIN' },
  ] as const;
  return places.filter((place) => place.shown);
}

export function Header() {
  const t = useText(messages);
  const { me } = useMe();
  const accountPath = useAccountPath();
  const places = placesFor(me);
  const other = OTHER_LANGUAGE[useLanguage()];
  const { theme, switchTheme } = useTheme();
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);

  return (
    <header className={styles.header} onKeyDown={({ key }) => key === 'Escape' && close()}>
      <Link href="/" prefetch={false} className={styles.brand} onClick={close}>
        <img src="/icon.svg" alt="" width={30} height={30} />
        Papayoo
      </Link>
      <IconButton
        icon={open ? 'close' : 'menu'}
        label={t('menu')}
        className={styles.toggle}
        aria-expanded={open}
        aria-controls="menu"
        onClick={() => setOpen(!open)}
      />
      {open && <div className={styles.shade} onClick={close} />}
      <div id="menu" className={classes(styles.menu, open && styles.open)}>
        <nav aria-label={t('navigation')} onClick={close}>
          <MenuLink href="/">{t('play')}</MenuLink>
          <Slot name="menu" />
          {places.map(({ key, href }) => (
            <MenuLink key={key} href={href}>
              {t(key)}
            </MenuLink>
          ))}
        </nav>
        <div className={styles.switches}>
          <Button variant="quiet" size="small" lang={other.code} onClick={() => chooseLanguage(other.code)}>
            {other.name}
          </Button>
          <IconButton
            size="small"
            icon={theme === 'dark' ? 'sun' : 'moon'}
            label={t(theme === 'dark' ? 'toLight' : 'toDark')}
            onClick={switchTheme}
          />
        </div>
      </div>
      <Link href={accountPath} prefetch={false} className={styles.account} onClick={close}>
        {me ? (
          <>
            <Avatar player={me} />
            <span className="visually-hidden">{t('account')} </span>
            <PlayerName player={me} />
          </>
        ) : (
          <>
            <Icon name="person" />
            {t('signIn')}
          </>
        )}
      </Link>
    </header>
  );
}
