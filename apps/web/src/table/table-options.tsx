import { hasPapayoo, isSlow, ROUNDS, type Setup } from '@papayoo/engine';
import { useText } from '../language';
import { useGameHome } from '../slots';
import { Badge, useDuration } from '../ui';
import { roomMessages } from './room-messages';

export function TableOptions({ setup }: { setup: Setup }) {
  const t = useText(roomMessages);
  const { turnSeconds: seconds, endAtPoints: points, rounds } = setup;
  const home = useGameHome(setup.belongsTo);
  const { exactly } = useDuration();
  const liveClock =
    seconds === null ? t('noClock') : t(seconds % 60 === 0 ? 'minutes' : 'seconds', { seconds, minutes: seconds / 60 });
  const clock = isSlow(setup) ? t('slowClock', { time: exactly(seconds ?? 0) }) : liveClock;
  return (
    <>
      {setup.rated && (
        <Badge tone="accent" icon="chart">
          {t('rated')}
        </Badge>
      )}
      {points !== null && <Badge icon="flag">{t('toPoints', { points })}</Badge>}
      {(points === null || rounds < ROUNDS.max) && (
        <Badge icon="cards">{t(points === null ? 'rounds' : 'mostRounds', { rounds })}</Badge>
      )}
      <Badge icon="redo">{t(setup.passing)}</Badge>
      <Badge icon="clock">{clock}</Badge>
      {home ? (
        <Badge icon={home.icon}>{home.name}</Badge>
      ) : (
        <Badge icon={setup.visibility === 'PRIVATE' ? 'lock' : 'eye'}>{t(setup.visibility)}</Badge>
      )}
      {!setup.takesPrograms && <Badge icon="person">{t('noPrograms')}</Badge>}
      {!hasPapayoo(setup) && <Badge tone="warning">{t('withoutSevens')}</Badge>}
    </>
  );
}
