import Link from 'next/link';
import { useState } from 'react';
import { useMe } from '../api';
import { chooseLanguage, useLanguage, useText } from '../language';
import { MenuLink, Slot } from '../slots';
import { Avatar, Button, classes, Icon, IconButton, PlayerName, useAccountPath } from '../ui';
import styles from './header.module.css';
import { messages } from './messages';
import { useTheme } from './theme';

const OTHER_LANGUAGE = { en: { code: 'fr', name: 'Français' }, fr: { code: 'en', name: 'English' } } as const;

export function Header() {
  const t = useText(messages);
  const { me } = useMe();
  const accountPath = useAccountPath();
  const other = OTHER_LANGUAGE[useLanguage()];
  const { theme, switchTheme } = useTheme();
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);

  return (
    <header className={styles.header} onKeyDown={({ key }) => key === 'Escape' && close()}>
      <Link href="/" prefetch={false} className={styles.brand} onClick={close}>
        <img src="/icon.svg" alt="" width={30} height={30} />
        <span className={styles.names}>
          Papayoo <Slot name="brand" />
        </span>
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
        <nav aria-label={t('navigation')}>
          <button
            type="button"
            className={styles.play}
            aria-expanded={open}
            aria-controls="ways"
            onClick={() => setOpen(!open)}
          >
            {t('play')} <Icon name={open ? 'up' : 'down'} size="1em" />
          </button>
          <div id="ways" className={styles.ways} onClick={close}>
            <MenuLink href="/">{t('start')}</MenuLink>
            <Slot name="menuPlay" />
            <MenuLink href="/tables/">{t('tables')}</MenuLink>
          </div>
          <div className={styles.places} onClick={close}>
            <MenuLink href="/games/">{t('games')}</MenuLink>
            <Slot name="menu" />
            <MenuLink href="/rules/">{t('rules')}</MenuLink>
            <MenuLink href="/advanced/">{t('advanced')}</MenuLink>
            {me?.role === 'ADMIN' && <MenuLink href="/admin/">{t('admin')}</MenuLink>}
          </div>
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
