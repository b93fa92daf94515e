import type { AdminTableFragment } from '../../generated/graphql';
import { defineMessages, useFormatter, useText } from '../../language';
import { DialogButton, RelativeTime, usePlayerName } from '../../ui';
import styles from './admin.module.css';
import { CancelTable } from './cancel-table';

const messages = defineMessages({
  en: {
    bots: '{count, plural, one {# bot} other {# bots}}',
    nobody: 'Nobody',
    kind: '{kind, select, PUBLIC {Public table} UNLISTED {Unlisted table} PRIVATE {Private table} tournament {Tournament table} DEAL_SET {Daily deals or challenge} PLAY_NOW {Play now table} other {Arranged table}}',
    rated: 'rated',
    progress: '{round, plural, =0 {not started, {seats} seats} other {round # of {rounds}}}',
    cancel: 'Cancel',
  },
  fr: {
    bots: '{count, plural, one {# robot} other {# robots}}',
    nobody: 'Personne',
    kind: '{kind, select, PUBLIC {Table publique} UNLISTED {Table accessible par lien} PRIVATE {Table privée} tournament {Table de tournoi} DEAL_SET {Donnes du jour ou défi} PLAY_NOW {Table « Jouer maintenant »} other {Table organisée}}',
    rated: 'classée',
    progress: '{round, plural, =0 {pas commencée, {seats} places} other {manche # sur {rounds}}}',
    cancel: 'Annuler',
  },
});

function About({ table }: { table: AdminTableFragment }) {
  const t = useText(messages);
  const format = useFormatter();
  const nameOf = usePlayerName();
  const { players, belongsTo, visibility, rated, round, rounds, seatCount: seats } = table;
  const people = players.filter(({ isBot }) => !isBot).map((player) => nameOf(player));
  const count = players.length - people.length;
  const facts = [
    t('kind', { kind: belongsTo?.kind ?? visibility }),
    ...(rated ? [t('rated')] : []),
    t('progress', { round, rounds, seats }),
  ];
  return (
    <div className={styles.grow}>
      <b>{format.list(count > 0 ? [...people, t('bots', { count })] : people) || t('nobody')}</b>
      <p className="muted">
        {facts.join(' · ')} · <RelativeTime at={table.createdAt} />
      </p>
    </div>
  );
}

/** An unfinished game, told by who sits there and what it is, with the way to cancel it. */
export function TableLine({ table }: { table: AdminTableFragment }) {
  const t = useText(messages);
  return (
    <li className={styles.line}>
      <About table={table} />
      <DialogButton icon="trash" label={t('cancel')}>
        {() => (
          <div className={styles.confirm}>
            <About table={table} />
            <CancelTable gameId={table.id} />
          </div>
        )}
      </DialogButton>
    </li>
  );
}
