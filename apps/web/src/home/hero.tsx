import type { Card } from '@papayoo/engine';
import type { CSSProperties } from 'react';
import { useQuery } from '../api';
import { Die, PlayingCard } from '../cards';
import { ServiceDocument } from '../generated/graphql';
import { useText } from '../language';
import styles from './hero.module.css';
import { messages } from './messages';

const HAND: readonly Card[] = ['S3', 'C9', 'D5', 'P20', 'H7'];

export function Hero() {
  const t = useText(messages);
  const service = useQuery(ServiceDocument, {}).data?.service;
  return (
    <div className={styles.hero}>
      <h1>{t.rich('headline', { em: (words) => <em>{words}</em> })}</h1>
      <p>{t(service?.invitationOnly === false ? 'pitch' : 'pitchByInvitation')}</p>
      <div className={styles.hand} aria-hidden>
        {HAND.map((card, index) => (
          <div key={card} style={{ '--place': index - 2 } as CSSProperties}>
            <PlayingCard card={card} papayoo="H7" />
          </div>
        ))}
        <Die suit="HEARTS" />
      </div>
    </div>
  );
}
