import Link from 'next/link';
import type { CSSProperties } from 'react';
import { useText } from '../language';
import { Icon } from './icon';
import { messages } from './messages';
import styles from './player.module.css';

export interface Named {
  readonly id: string;
  readonly name: string;
  readonly isBot?: boolean;
  readonly isErased?: boolean;
  readonly isImported?: boolean;
}

/** A name to put inside a sentence, isolated so that a right-to-left one cannot reorder the words around it. */
export function usePlayerName(): (player: Named) => string {
  const t = useText(messages);
  return (player) => (player.isErased ? t('erased') : `\u2068${player.name}\u2069`);
}

/** A name in any script, cut short where there is no room. `link` leads to the profile, if there is one. */
export function PlayerName({ player, link }: { player: Named; link?: boolean }) {
  const t = useText(messages);
  const text = player.isErased ? t('erased') : player.name;
  const name = (
    <bdi className={styles.name} title={text}>
      {text}
    </bdi>
  );
  if (!link || player.isErased || player.isImported) return name;
  return (
    <Link className={styles.link} href={`/players/${encodeURIComponent(player.id)}/`} prefetch={false}>
      {name}
    </Link>
  );
}

const hueOf = (id: string) => Array.from(id).reduce((hue, letter) => (hue * 31 + letter.charCodeAt(0)) % 360, 7);

/** A counter in the player's own colour, with their initial. It is decoration: show the name too. */
export function Avatar({ player, size = 28 }: { player: Named; size?: number }) {
  const style = { '--size': `${size}px`, '--hue': hueOf(player.id) } as CSSProperties;
  const initial = player.isErased ? undefined : /[\p{L}\p{N}\p{Extended_Pictographic}]/u.exec(player.name)?.[0];
  return (
    <span className={styles.avatar} style={style} data-initial={player.isBot ? '' : initial} aria-hidden>
      {player.isBot ? <Icon name="bot" size="64%" /> : !initial && <Icon name="person" size="60%" />}
    </span>
  );
}
