import Link from 'next/link';
import { command, createStored, ensurePlayer, useAction, useMe, useStored } from '../api';
import { SEAT_COUNTS } from '../game/seat-counts';
import { JoinQueueDocument } from '../generated/graphql';
import { useText } from '../language';
import { Button, Choice, ErrorNotice } from '../ui';
import { messages } from './messages';
import styles from './pairing.module.css';
import { queuedAt } from './use-ticket';

/** The last choice, so that the next game is one tap away. */
const lastWish = createStored('playNow', (stored) => {
  const { seatCount, rated } = Object(stored) as Record<string, unknown>;
  return { seatCount: SEAT_COUNTS.find((count) => count === seatCount) ?? null, rated: rated === true };
});

export function JoinForm() {
  const t = useText(messages);
  const { me, loading } = useMe();
  const wish = useStored(lastWish);
  const lacksHandle = wish.rated && !loading && !me?.handle;
  const joining = useAction(async () => {
    await ensurePlayer();
    await command(JoinQueueDocument, () => wish);
    queuedAt.set(Date.now());
  });

  return (
    <>
      <div className={styles.form}>
        <Choice
          label={t('seats')}
          options={[null, ...SEAT_COUNTS].map((value) => ({ value, label: value ?? t('any') }))}
          value={wish.seatCount}
          onChange={(seatCount) => lastWish.set({ ...wish, seatCount })}
        />
        <Choice
          label={t('kind')}
          options={(['casual', 'rated'] as const).map((value) => ({ value, label: t(value) }))}
          value={wish.rated ? 'rated' : 'casual'}
          onChange={(kind) => lastWish.set({ ...wish, rated: kind === 'rated' })}
        />
        <Button
          variant="primary"
          icon="people"
          disabled={lacksHandle}
          busy={joining.pending}
          onClick={() => joining.run()}
        >
          {t('find')}
        </Button>
      </div>
      {lacksHandle && (
        <p role="status">
          {t.rich('needsHandle', {
            link: (words) => (
              <Link href="/account/" prefetch={false}>
                {words}
              </Link>
            ),
          })}
        </p>
      )}
      <ErrorNotice error={joining.error} />
    </>
  );
}
