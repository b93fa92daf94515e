import {
  checkPutAside,
  isAloneWithBots,
  isAttending,
  isRunning,
  isSlow,
  type Proposal,
  seatAt,
  takesVotes,
} from '@papayoo/engine';
import { useRouter } from 'next/navigation';
import { Suspense } from 'react';
import { command, useActions, useStored } from '../api';
import { LargeCards } from '../felt/large-cards';
import type { Game } from '../game';
import { LeaveTableDocument, PutTableAsideDocument, QuitGameDocument } from '../generated/graphql';
import { useText } from '../language';
import { Slot, useGameHome } from '../slots';
import { Button, ButtonLink, Checkbox, DialogButton, ErrorNotice, Form, lazyPart, Stack, useForm } from '../ui';
import { vote } from './attendance';
import { cuesWanted } from './cues';
import { Invite } from './invite';
import { PromisedSeats } from './latecomer';
import { SharedDealsLink } from './shared-deals-link';
import { tableMessages } from './table-messages';
import type { TableLife } from './use-table-life';

const ForcedCards = lazyPart(() => import('./slow/forced-cards'));

const putAside = (gameId: string) => command(PutTableAsideDocument, (commandId) => ({ gameId, commandId }));
export const leaveTable = (gameId: string) => command(LeaveTableDocument, (commandId) => ({ gameId, commandId }));

/** What a player does now and then, rather than every turn. */
export function TableMenu({ game, life, onDone }: { game: Game; life: TableLife; onDone: () => void }) {
  const t = useText(tableMessages);
  const cues = useStored(cuesWanted);
  const router = useRouter();
  const action = useActions();
  const { id, latest, mySeat } = game;
  const me = mySeat === null ? null : seatAt(latest, mySeat);
  const home = useGameHome(latest.setup.belongsTo);
  const playing = me !== null && isAttending(me) && isRunning(latest);

  const quit = useForm(() =>
    command(QuitGameDocument, (commandId) => ({ gameId: id, commandId })).then(() => router.push('/')),
  );

  const propose = (proposal: Proposal, icon: 'pause' | 'flag') =>
    takesVotes(latest.setup) &&
    !me?.votes.includes(proposal) && (
      <Button icon={icon} onClick={() => action.run(proposal, () => vote(id, proposal, true).then(onDone))}>
        {t(`propose${proposal}`)}
      </Button>
    );

  return (
    <Stack>
      {home?.solo && (
        <ButtonLink href={home.path} icon={home.icon}>
          {home.name}
        </ButtonLink>
      )}
      {playing && home?.solo && <p className="muted">{t('waits')}</p>}
      {playing && !home?.solo && (
        <>
          <Suspense>{isSlow(latest.setup) && <ForcedCards game={game} />}</Suspense>
          {!latest.paused && !isSlow(latest.setup) && propose('PAUSE', 'pause')}
          {checkPutAside(latest, me.number) === null && (
            <>
              <Button icon="moon" onClick={() => action.run('aside', () => putAside(id).then(onDone))}>
                {t('putAside')}
              </Button>
              <p className="muted">{t('putAsideHelp')}</p>
            </>
          )}
          {latest.round < latest.setup.rounds && propose('END_AFTER_ROUND', 'flag')}
          <Button icon="bot" onClick={() => action.run('leave', () => leaveTable(id).then(onDone))}>
            {t('leave')}
          </Button>
          <p className="muted">{t('leaveHelp')}</p>
          <Slot name="leaving" game={game} />
        </>
      )}
      {me && isRunning(latest) && isAloneWithBots(latest) && (
        <DialogButton icon="leave" label={t('quit')}>
          {() => (
            <Form action={quit} submit={t('quitNow')} variant="danger">
              <p>{t('quitText')}</p>
            </Form>
          )}
        </DialogButton>
      )}
      <Checkbox label={t('sound')} checked={cues} onChange={(event) => cuesWanted.set(event.target.checked)} />
      <LargeCards />
      <ErrorNotice error={action.error} />
      <PromisedSeats game={game} />
      <Slot name="tableMenu" game={game} />
      {home && latest.setup.opens === 'WITH_SET' ? (
        <SharedDealsLink home={home} />
      ) : (
        <Invite game={game} life={life} label={t('link')} />
      )}
    </Stack>
  );
}
