import { hasEnded, traitsOf } from '@papayoo/engine';
import { Suspense } from 'react';
import { isolated, seatNames } from '../felt';
import { type Game, gamePath, RematchButton, RuledResult } from '../game';
import { useText } from '../language';
import { Slot, useGameHome } from '../slots';
import { ButtonLink, DialogButton, lazyPart, Notice, useTitle } from '../ui';
import { messages } from '../studio/messages';
import { useMoment } from '../studio/moment';
import { PracticeResult } from '../studio/practice-result';
import { Replay } from '../studio/replay';
import { usePlace } from '../studio/use-place';
import { useAdditions } from './use-additions';

// None of these is needed to step through a game, so each is fetched when it is first asked for.
const Share = lazyPart(() => import('../proof/share'));
const Verify = lazyPart(() => import('../proof/verify'));
const ImportVisibility = lazyPart(() => import('../proof/import-visibility'));
const Practice = lazyPart(() => import('../studio/practice'));

/** The replay of a game that the server holds, at the place that the address gives. */
export function Studio({ game }: { game: Game }) {
  const t = useText(messages);
  const [place, moveTo] = usePlace();
  const { additions, adders } = useAdditions(game, place.seat);
  const { id, inviteCode, latest, mySeat } = game;
  useTitle(t('tabTitle', { names: seatNames(latest, game.players).map(isolated).join(', ') }));

  const live = !hasEnded(latest) && (
    <ButtonLink href={gamePath(id, inviteCode)} variant="primary" size="small">
      {t('live')}
    </ButtonLink>
  );
  return (
    <>
      <Replay
        {...{ game, place, mySeat }}
        {...additions}
        onMove={moveTo}
        labels={live}
        actions={<Actions game={game} />}
      />
      {adders}
    </>
  );
}

function Actions({ game }: { game: Game }) {
  const t = useText(messages);
  const { step, seat, view } = useMoment();
  const { id, latest, mySeat } = game;
  const ended = hasEnded(latest);
  const home = useGameHome(latest.setup.belongsTo);
  return (
    <>
      <DialogButton icon="share" label={t('share')}>
        {() => <Share game={game} />}
      </DialogButton>
      {ended && (
        <DialogButton icon="shield" label={t('verify')}>
          {(close) => <Verify game={game} onLeave={close} />}
        </DialogButton>
      )}
      <DialogButton icon="redo" label={t('practise')}>
        {() => <Practice game={game} seq={step} seat={seat ?? mySeat ?? view.turn ?? 1} />}
      </DialogButton>
      {home && (
        <ButtonLink href={home.path} icon={home.icon}>
          {home.name}
        </ButtonLink>
      )}
      {ended && mySeat !== null && !home && traitsOf(latest.setup).contested && <RematchButton gameId={id} />}
      <Suspense>{traitsOf(latest.setup).transcribed && <ImportVisibility game={game} />}</Suspense>
      <Slot name="replayActions" game={game} step={step} />
      <RuledResult game={game} />
      <PracticeResult game={game} />
      {!ended && view.round > latest.scores.length && <Notice>{t('stillPlayed')}</Notice>}
    </>
  );
}
