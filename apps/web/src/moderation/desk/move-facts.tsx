import { legalCards, seatAt, unplayedCards } from '@papayoo/engine';
import { Fragment, use } from 'react';
import { nameAt } from '../../felt';
import { useText } from '../../language';
import { type Moment, MomentContext } from '../../studio/moment';
import { frameAt } from '../../studio/outline';
import { Badge, Button, Row } from '../../ui';
import { auditMessages } from './audit-messages';
import { CardRow } from './card-row';
import styles from './desk.module.css';

/** What the seat held and knew just before the move on show. It is folded here, so stepping makes no request. */
export function MoveFacts() {
  const t = useText(auditMessages);
  const moment = use(MomentContext);
  if (!moment) return null;
  return (
    <section className={styles.section}>
      <h2>{t('move')}</h2>
      <Facts {...moment} />
    </section>
  );
}

function Facts({ game, step, names, viewAs }: Moment) {
  const t = useText(auditMessages);
  const event = game.events[step - 1];
  if (event?.type !== 'CardPlayed' && event?.type !== 'CardsPassed') return <p className="muted">{t('notAMove')}</p>;

  const before = frameAt(game, step - 1);
  const seat = seatAt(before, event.seat);
  const [held, passed] = [seat.hand ?? [], seat.passed ?? []];
  const facts = [
    ['chosen', event.type === 'CardPlayed' ? [event.card] : (event.cards ?? [])],
    ['held', held],
    ['legal', legalCards(before, event.seat)],
    ['passed', passed],
    ['unseen', unplayedCards(before).filter((card) => !held.includes(card) && !passed.includes(card))],
  ] as const;
  return (
    <>
      <Row>
        {t('movedBy', { name: nameAt(names, event.seat), seconds: (event.at - before.turnStartedAt) / 1000 })}
        <Badge tone={event.actor === 'PLAYER' ? 'neutral' : 'warning'}>{t(event.actor)}</Badge>
        <Button size="small" icon="eye" onClick={() => viewAs(event.seat)}>
          {t('asKnown')}
        </Button>
      </Row>
      <dl className={styles.facts}>
        {facts
          .filter(([, cards]) => cards.length > 0)
          .map(([name, cards]) => (
            <Fragment key={name}>
              <dt>{t(name)}</dt>
              <dd>
                <CardRow cards={cards} papayoo={before.papayoo} />
              </dd>
            </Fragment>
          ))}
      </dl>
    </>
  );
}
