import type { Card } from '@papayoo/engine';
import type { ReactNode } from 'react';
import { CardBack, Die, PlayingCard } from '../cards';
import { useText } from '../language';
import { classes, Icon } from '../ui';
import { messages } from './messages';
import styles from './rules.module.css';

const PAPAYOO: Card = 'H7';

function Picture({ caption, children }: { caption?: string; children: ReactNode }) {
  return (
    <figure className={styles.picture}>
      <div className={styles.groups}>{children}</div>
      {caption && <figcaption>{caption}</figcaption>}
    </figure>
  );
}

interface GroupProps {
  readonly cards: readonly Card[];
  readonly label?: string;
  readonly marked?: boolean;
  readonly papayoo?: Card;
}

function Group({ cards, label, marked, papayoo }: GroupProps) {
  return (
    <div className={classes(styles.group, marked && styles.marked)}>
      <div className={styles.fan}>
        {cards.map((card) => (
          <PlayingCard key={card} card={card} papayoo={papayoo} />
        ))}
      </div>
      {label && <span>{label}</span>}
    </div>
  );
}

export function CardsPicture() {
  const t = useText(messages);
  return (
    <Picture>
      <Group cards={['S10', 'D4', 'C1']} label={t('harmless')} />
      <Group cards={['P1', 'P20']} label={t('payoos')} />
      <Group cards={[PAPAYOO]} papayoo={PAPAYOO} label={t('papayoo')} />
    </Picture>
  );
}

export function PassPicture() {
  const t = useText(messages);
  return (
    <Picture caption={t('passCaption')}>
      <div className={styles.fan}>
        <CardBack />
        <CardBack />
        <CardBack />
      </div>
      <Icon name="back" size={28} />
      <Group cards={['S10', 'H9', 'P19']} />
    </Picture>
  );
}

export function DiePicture() {
  const t = useText(messages);
  return (
    <Picture caption={t('dieCaption')}>
      <Die suit="HEARTS" />
      <Icon name="forward" size={28} />
      <Group cards={[PAPAYOO]} papayoo={PAPAYOO} />
    </Picture>
  );
}

export function TrickPicture() {
  const t = useText(messages);
  return (
    <Picture caption={t('trickCaption')}>
      <Group cards={['C4']} label={t('led')} />
      <Group cards={['C9']} label={t('takes')} marked />
      <Group cards={['P18']} label={t('noClubs')} />
      <Group cards={[PAPAYOO]} papayoo={PAPAYOO} label={t('noClubs')} />
    </Picture>
  );
}

export function ScorePicture() {
  return (
    <Picture>
      <Group cards={['P1', 'P2', 'P20']} label="1 + 2 + … + 20" />
      <Icon name="plus" size={24} />
      <Group cards={[PAPAYOO]} papayoo={PAPAYOO} label="40" />
      <strong className={styles.sum}>= 250</strong>
    </Picture>
  );
}
