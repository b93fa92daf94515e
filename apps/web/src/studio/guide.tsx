import { defineMessages, useText } from '../language';
import styles from './guide.module.css';
import { COSTLY_POINTS } from './outline';
import { Sign } from './sign';
import timeline from './timeline.module.css';

const messages = defineMessages({
  en: {
    keys: 'Keys',
    event: 'One step. On a touch screen, swipe the table.',
    trick: 'One trick',
    round: 'One round',
    ends: 'The first deal, the end',
    play: 'Play or pause',
    pageUp: 'Page Up',
    pageDown: 'Page Down',
    home: 'Home',
    end: 'End',
    space: 'Space',
    marks: 'On the timeline',
    ecart: 'The écart',
    roll: 'The die is rolled',
    cheap: 'A trick with points: the taller, the more',
    costly: 'A costly trick: {points} points or more',
    papayoo: 'The Papayoo falls',
    comment: 'Someone has written a note',
    list: 'In the move list',
    grades: 'The best move; a move that the review could not judge',
    tricks: 'The card that was led is underlined, and the one that took the trick is framed.',
    faults: 'After a review: an inaccuracy, a mistake, a blunder',
  },
  fr: {
    keys: 'Touches',
    event: 'Un coup. Sur un écran tactile, balayez la table.',
    trick: 'Un pli',
    round: 'Une manche',
    ends: 'La première donne, la fin',
    play: 'Lecture ou pause',
    pageUp: 'Page préc.',
    pageDown: 'Page suiv.',
    home: 'Début',
    end: 'Fin',
    space: 'Espace',
    marks: 'Sur la frise',
    ecart: 'L’écart',
    roll: 'Le lancer du dé',
    cheap: 'Un pli avec des points : plus il est haut, plus il en vaut',
    costly: 'Un pli cher : {points} points ou plus',
    papayoo: 'Le Papayoo tombe',
    comment: 'Quelqu’un a écrit une note',
    list: 'Dans la liste des coups',
    grades: 'Le meilleur coup ; un coup que l’analyse n’a pas su juger',
    tricks: 'L’entame est soulignée, et la carte qui prend le pli est encadrée.',
    faults: 'Après une analyse : une imprécision, une erreur, une gaffe',
  },
});

export default function Guide() {
  const t = useText(messages);
  const keys = {
    event: ['←', '→'],
    trick: ['↑', '↓'],
    round: [t('pageUp'), t('pageDown')],
    ends: [t('home'), t('end')],
    play: [t('space')],
  };
  return (
    <div className={styles.guide}>
      <h3>{t('keys')}</h3>
      {(['event', 'trick', 'round', 'ends', 'play'] as const).map((name) => (
        <p key={name}>
          <span>
            {keys[name].map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </span>
          {t(name)}
        </p>
      ))}
      <h3>{t('marks')}</h3>
      {(['ecart', 'roll', 'trick', 'costly', 'papayoo'] as const).map((kind) => (
        <p key={kind}>
          <span className={styles.sample}>
            <i className={timeline.mark} data-kind={kind} />
          </span>
          {t(kind === 'trick' ? 'cheap' : kind, { points: COSTLY_POINTS })}
        </p>
      ))}
      <p>
        <span>
          <Sign tone="inaccuracy" /> <Sign tone="mistake" /> <Sign tone="blunder" />
        </span>
        {t('faults')}
      </p>
      <p>
        <span className={styles.sample}>
          <i className={timeline.comment} />
        </span>
        {t('comment')}
      </p>
      <h3>{t('list')}</h3>
      <p>
        <span>
          <Sign tone="best" /> <Sign tone="unclear" />
        </span>
        {t('grades')}
      </p>
      <p>
        <span />
        {t('tricks')}
      </p>
    </div>
  );
}
