import type { ReactNode } from 'react';
import type { CaseLineFragment, WholeCaseFragment } from '../../generated/graphql';
import { useFormatter, useText } from '../../language';
import { Badge, PlayerName, RelativeTime, Row, useDateTime, usePlayerName } from '../../ui';
import styles from './cases.module.css';
import { messages } from './messages';

export type Ruling = NonNullable<CaseLineFragment['ruling']>;

interface ThreadProps {
  of: WholeCaseFragment;
  /** A way to the step that a complaint or a note points to, with this label. */
  stepLink: (step: number, label: string) => ReactNode;
  /** What the reader can do about a ruling. */
  rulingActions: (ruling: Ruling) => ReactNode;
}

/** All that the reader may see of a case, oldest first. */
export function Thread(props: ThreadProps) {
  return (
    <ol className={styles.list}>
      {props.of.entries.map((entry) => (
        <Entry key={entry.seq} entry={entry} {...props} />
      ))}
    </ol>
  );
}

function Entry({ entry, of, stepLink, rulingActions }: ThreadProps & { entry: CaseLineFragment }) {
  const t = useText(messages);
  const format = useFormatter();
  const nameOf = usePlayerName();
  const dateTime = useDateTime();
  const { kind, author, complaint, toSeats, outcome } = entry;
  // The server wrote this one, so it is worded for the reader.
  const text = of.table?.demo && complaint ? t('demoComplaint') : entry.text;
  const ruling = kind === 'RULING' ? entry.ruling : null;
  const names = (seats: readonly number[]) =>
    format.list(of.seats.filter(({ seat }) => seats.includes(seat)).map(({ player }) => nameOf(player)));

  return (
    <li className={styles.entry} data-kind={kind}>
      <p className={styles.byline}>
        <b>{t(kind)}</b>
        {author ? <PlayerName player={author} /> : <span>{t('someone')}</span>}
        {toSeats && <span>{t('to', { names: names(toSeats) })}</span>}
        <RelativeTime at={entry.at} />
      </p>
      {complaint && <strong>{t(complaint.reason)}</strong>}
      {outcome && <strong>{t(outcome)}</strong>}
      {ruling?.measures.map((measure, index) => (
        <strong key={index}>
          {t(measure.kind, {
            name: measure.player ? nameOf(measure.player) : '',
            kind: of.subject?.kind ?? '',
            points: measure.points ?? 0,
            until: measure.until ? dateTime(measure.until) : '',
          })}
        </strong>
      ))}
      {text !== null && (
        <p className={styles.words} dir="auto">
          {text}
        </p>
      )}
      {text === null && author?.isErased && <p className="muted">{t('erased')}</p>}
      {entry.reconsidered && <p className="muted">{t('reconsidered')}</p>}
      {complaint && (
        <Row>
          {!of.subject && stepLink(complaint.step, t('atStep', { step: complaint.step }))}
          {complaint.accusedSeats.length > 0 && t('against', { names: names(complaint.accusedSeats) })}
        </Row>
      )}
      {entry.step !== null && <Row>{stepLink(entry.step, t('atStep', { step: entry.step }))}</Row>}
      {ruling && (
        <Row>
          <Badge tone={ruling.status === 'REVERSED' ? 'danger' : 'info'}>{t(ruling.status)}</Badge>
          {rulingActions(ruling)}
        </Row>
      )}
    </li>
  );
}
