import { positionOf, traitsOf, type View } from '@papayoo/engine';
import { type ReactNode, Suspense, useEffect, useId, useRef } from 'react';
import { ScoreSheet, type SeatNames, useSentence } from '../felt';
import { type Game, gamePath, RematchButton, RuledResult } from '../game';
import { useText } from '../language';
import { Slot, useGameHome } from '../slots';
import { Button, ButtonLink, DialogButton, Icon, lazyPart, Stack } from '../ui';
import { playMessages } from './play-messages';
import styles from './result.module.css';

const PracticeResult = lazyPart(async () => ({ default: (await import('../studio/practice-result')).PracticeResult }));

interface SheetProps {
  title: ReactNode;
  lead?: ReactNode;
  /** Takes the keyboard's focus, for when there is nothing else left to do. */
  final?: boolean;
  sheet: ReactNode;
  children: ReactNode;
}

/** Lies on the felt without being modal: the hand beneath it can still be played. */
export function Sheet({ title, lead, final = false, sheet, children }: SheetProps) {
  const id = useId();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (final && !document.activeElement?.matches('input')) heading.current?.focus({ preventScroll: true });
  }, [final]);
  return (
    <section className={styles.sheet} aria-labelledby={id} data-final={final || undefined}>
      <div className={styles.title}>
        <h2 id={id} ref={heading} tabIndex={-1}>
          {title}
        </h2>
        {lead && <p>{lead}</p>}
      </div>
      {sheet}
      <div className={styles.buttons}>{children}</div>
    </section>
  );
}

interface ScoredProps {
  view: View;
  names: SeatNames;
}

export function RoundResult({
  view,
  names,
  mySeat,
  onClose,
}: ScoredProps & { mySeat: number | null; onClose: () => void }) {
  const t = useText(playMessages);
  const sheet = <ScoreSheet view={view} names={names} mySeat={mySeat} latest={3} />;
  return (
    <Sheet title={t('roundOver', { round: view.scores.length })} sheet={sheet}>
      <Button variant="primary" size="small" onClick={onClose}>
        {t('carryOn')}
      </Button>
    </Sheet>
  );
}

export function GameResult({
  game,
  view,
  names,
  rematchOffered,
}: ScoredProps & { game: Game; rematchOffered: boolean }) {
  const t = useText(playMessages);
  const sentence = useSentence(game.players, 'written');
  const { id, inviteCode, mySeat, events } = game;
  const ending = events.at(-1);
  const home = useGameHome(view.setup.belongsTo);
  const isMeasured = home?.solo === true && view.phase === 'FINISHED';
  const ranked = isMeasured ? { ...view, winners: [] } : view;
  const won = ranked.winners.some((seat) => seat === mySeat);
  const told = ending && !game.ruled && !isMeasured ? sentence(ending, view) : null;
  const lead = home ? (
    <>
      {home.name}
      {told && <> · {told}</>}
    </>
  ) : (
    told
  );
  const title =
    isMeasured && mySeat !== null && !game.ruled ? (
      t('youTook', { points: view.seats[mySeat - 1]?.totalPoints ?? 0 })
    ) : (
      <>
        {won && <Icon name="trophy" />} {t(won ? (view.winners.length > 1 ? 'youShare' : 'youWin') : 'gameOver')}
      </>
    );
  const sheet = view.scores.length > 0 && <ScoreSheet view={ranked} names={names} mySeat={mySeat} />;
  const firstDeal = events.find((event) => event?.type === 'CardsDealt')?.seq;
  return (
    <Sheet final title={title} lead={lead} sheet={sheet}>
      <RuledResult game={game} />
      {mySeat !== null && !home && traitsOf(view.setup).contested && (
        <RematchButton gameId={id} offered={rematchOffered} />
      )}
      <ButtonLink href={gamePath(id, inviteCode, firstDeal ?? 1)} icon="play">
        {t('replay')}
      </ButtonLink>
      <Suspense>{positionOf(view.setup) && <PracticeResult game={game} />}</Suspense>
      <Slot name="result" game={game} />
      <DialogButton icon="more" label={t('more')} size="normal">
        {() => (
          <Stack>
            <ButtonLink href="/" icon="back">
              {t('home')}
            </ButtonLink>
            <Slot name="resultMore" game={game} />
          </Stack>
        )}
      </DialogButton>
    </Sheet>
  );
}
