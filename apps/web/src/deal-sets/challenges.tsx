import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { Suspense, useState } from 'react';
import { command, ensurePlayer, invalidate, useMe, useQuery, useShareUrl } from '../api';
import {
  CloseChallengeDocument,
  CreateChallengeDocument,
  DealSetPageDocument,
  type DealSetPageQuery,
  MyChallengesDocument,
  type SetHeadingFragment,
} from '../generated/graphql';
import { useText } from '../language';
import { Badge, Choice, CopyField, DialogButton, Form, lazyPart, Panel, PlayerName, TextField, useForm } from '../ui';
import styles from './deal-sets.module.css';
import { canEnter, Deadline } from './entry';
import { messages } from './messages';
import { setPath } from './paths';
import { useWording } from './wording';

const QrCode = lazyPart(() => import('../ui/qr-code'));

export function Challenges() {
  const t = useText(messages);
  const router = useRouter();
  const { titleOf } = useWording();
  const { me } = useMe();
  const mine = useQuery(MyChallengesDocument, me && {}).data?.myChallenges ?? [];
  const [dealCount, setDealCount] = useState(4);
  const [hours, setHours] = useState(72);
  const create = useForm(async (field) => {
    await ensurePlayer(field('name').trim() || undefined);
    const { createChallenge } = await command(CreateChallengeDocument, (commandId) => ({
      dealCount,
      hours,
      commandId,
    }));
    router.push(setPath(createChallenge.id));
  });
  const durations = [1, 24, 72, 168].map((value) => ({
    value,
    label: t('duration', { hours: value, days: value / 24 }),
  }));
  return (
    <Panel title={t('challenges')}>
      <p className="muted">{t('challengesLead')}</p>
      <Form action={{ ...create, pending: create.pending || create.done }} submit={t('create')}>
        {!me && <TextField name="name" label={t('yourName')} maxLength={40} autoComplete="nickname" />}
        <Choice
          label={t('dealCount')}
          value={dealCount}
          onChange={setDealCount}
          options={[1, 2, 4, 8].map((value) => ({ value, label: value }))}
        />
        <Choice label={t('openFor')} value={hours} onChange={setHours} options={durations} />
      </Form>
      {mine.map((set) => (
        <div key={set.id} className={styles.challenge}>
          <Link href={setPath(set.id)} prefetch={false}>
            {titleOf(set)} · {t('dealsCounted', { count: set.dealCount })}
          </Link>
          {canEnter(set) && <Badge tone="accent">{t('toPlay')}</Badge>}
          <Deadline set={set} />
        </div>
      ))}
    </Panel>
  );
}

type Playing = NonNullable<DealSetPageQuery['dealSet']>['playing'];

function StillPlaying({ playing, dealCount }: { playing: NonNullable<Playing>; dealCount: number }) {
  const t = useText(messages);
  return (
    <>
      <p>{t('stillPlaying', { count: playing.length })}</p>
      {playing.map(({ player, deal }) => (
        <div key={player.id} className={styles.challenge}>
          <PlayerName player={player} />
          <Badge>{t('atDeal', { deal, count: dealCount })}</Badge>
        </div>
      ))}
    </>
  );
}

/** `playing` is null for anyone but its creator. */
export function Invitation({ set: { id, dealCount }, playing }: { set: SetHeadingFragment; playing: Playing }) {
  const t = useText(messages);
  const url = useShareUrl(setPath(id));
  const close = useForm(async () => {
    await command(CloseChallengeDocument, () => ({ id }));
    invalidate(DealSetPageDocument);
  });
  const closing = playing && (
    <DialogButton icon="lock" label={t('closeNow')}>
      {() => (
        <Form action={close} submit={t('closeConfirm')} variant="danger">
          <StillPlaying {...{ playing, dealCount }} />
          <p>{t('closeWarning')}</p>
        </Form>
      )}
    </DialogButton>
  );
  return (
    <Panel title={t('invite')} actions={closing}>
      <div className={styles.invitation}>
        <CopyField label={t('link')} value={url} />
        <Suspense>
          <QrCode value={url} label={t('qr')} size={132} />
        </Suspense>
      </div>
      {playing && <StillPlaying {...{ playing, dealCount }} />}
    </Panel>
  );
}
