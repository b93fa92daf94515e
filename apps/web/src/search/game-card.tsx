import { isSlow } from '@papayoo/engine';
import Link from 'next/link';
import { useId } from 'react';
import { useMe } from '../api';
import { gamePath } from '../game/address';
import type { FindGamesQuery, ListedGameFragment } from '../generated/graphql';
import { useFormatter, useText } from '../language';
import { useGameHome } from '../slots';
import { Badge, Icon, PlayerName, RelativeTime, useDuration, useNow, usePlayerName, Way } from '../ui';
import { messages } from './card-messages';
import styles from './game-card.module.css';
import { SmallTable } from './small-table';

export interface Listed extends ListedGameFragment {
  /** Asked for only among the reader's own running games, since it reads the game's log. */
  readonly state?: { readonly waitingFor: readonly number[]; readonly paused: boolean } | null;
  readonly mySlowSeat?: { readonly moveBy: string | null } | null;
  /** Not asked for in the lobby, whose games have no result yet. */
  readonly ruled?: FindGamesQuery['games']['nodes'][number]['ruled'];
}

/** A list shows the result that counts. The game's own page shows it beside the result as played. */
const standingsAsRuled = ({ standings, ruled }: Listed) =>
  standings.map((played) => ({ ...played, ...ruled?.standings.find(({ seat }) => seat === played.seat) }));

function useOptions({ seatCount, rounds, endAtPoints, turnSeconds, passing, eightSeatDeck }: Listed): string {
  const t = useText(messages);
  const { exactly } = useDuration();
  function clock(seconds: number) {
    if (isSlow({ turnSeconds })) return t('slowClock', { time: exactly(seconds) });
    return seconds % 60 === 0 ? t('minutes', { minutes: seconds / 60 }) : t('seconds', { seconds });
  }
  return [
    t('seats', { seats: seatCount }),
    endAtPoints === null ? t('rounds', { rounds }) : t('toPoints', { points: endAtPoints }),
    turnSeconds !== null && clock(turnSeconds),
    passing !== 'LEFT' && t(passing),
    seatCount === 8 && eightSeatDeck === 'WITHOUT_SEVENS' && t('noSevens'),
  ]
    .flatMap((option) => (option ? option.replaceAll(' ', '\u00a0') : []))
    .join('\u00a0· ');
}

function actionFor({ status }: Listed, seated: boolean) {
  if (status === 'FINISHED' || status === 'ABANDONED') return seated ? 'result' : 'replay';
  if (seated) return 'resume';
  return status === 'OPEN' ? 'join' : 'watch';
}

/** Whether the game waits for this player's own move. */
export const awaits = ({ state, standings, mySlowSeat }: Listed, playerId: string | undefined): boolean =>
  mySlowSeat?.moveBy !== null &&
  state?.paused === false &&
  standings.some(({ seat, player, away }) => player.id === playerId && !away && state.waitingFor.includes(seat));

/** Where the game stands, in a few words. */
function useHeadline(game: Listed): string {
  const t = useText(messages);
  const names = useNames();
  const winners = standingsAsRuled(game).filter(({ won }) => won);
  const isSolo = useGameHome(game.belongsTo)?.solo;
  if (isSolo && game.status === 'FINISHED' && !game.ruled?.voided) {
    return t('took', { points: standingsAsRuled(game)[0]?.total ?? 0 });
  }
  const toScore = game.status === 'RUNNING' && game.endAtPoints !== null;
  const facts = { free: game.seatCount - game.standings.length, round: game.round, rounds: game.rounds };
  const status = game.ruled?.voided ? 'voided' : toScore ? 'runningToScore' : game.status;
  return t(status, { ...facts, count: winners.length, winners: names(winners) });
}

function useNames() {
  const format = useFormatter();
  const nameOf = usePlayerName();
  return (some: Listed['standings']) => format.list(some.map(({ player }) => nameOf(player)));
}

function TimeLeft({ until }: { until: string }) {
  const t = useText(messages);
  const { atLeast } = useDuration();
  return `${t('timeLeft', { time: atLeast((Date.parse(until) - useNow(30_000)) / 1000) })} · `;
}

/** One of the reader's own games, which they know by who else plays. */
export function GameLine({ game }: { game: Listed }) {
  const t = useText(messages);
  const names = useNames();
  const { me } = useMe();
  const others = game.standings.filter(({ player }) => player.id !== me?.id);
  const people = others.filter(({ player }) => !player.isBot);
  const myTurn = awaits(game, me?.id);
  const home = useGameHome(game.belongsTo);
  const who =
    home?.name ??
    (people.length > 0 ? t('with', { names: names(people) }) : t(others.length > 0 ? 'withBots' : 'nobodyYet'));
  const badge = myTurn ? (
    <Badge tone="accent">{t('yourTurn')}</Badge>
  ) : (
    game.state?.paused && <Badge>{t('paused')}</Badge>
  );
  const headline = useHeadline(game);
  // Several slow games run at once, and on a phone the time left leaves no room for names beside it.
  const [title, detail] = isSlow(game) && game.status === 'RUNNING' ? [who, headline] : [headline, who];
  return (
    <Way
      icon={game.endedAt ? 'trophy' : game.status === 'OPEN' ? 'people' : isSlow(game) ? 'clock' : 'cards'}
      tone={myTurn ? 'urgent' : undefined}
      title={title}
      detail={
        game.endedAt ? (
          <>
            {detail} · <RelativeTime at={game.endedAt} />
          </>
        ) : (
          <>
            {game.mySlowSeat?.moveBy && <TimeLeft until={game.mySlowSeat.moveBy} />}
            {detail}
          </>
        )
      }
      to={`/games/${game.id}/`}
      aside={badge}
    />
  );
}

/** `about` is the player whose result is marked. By default it is the reader. With `toReplay`, it opens the studio for its players too. */
export function GameCard({ game, about, toReplay }: { game: Listed; about?: string; toReplay?: boolean }) {
  const t = useText(messages);
  const id = useId();
  const { me } = useMe();
  const { ruled } = game;
  const standings = standingsAsRuled(game);
  const mine = standings.find(({ player }) => player.id === me?.id);
  const theirs = about === undefined ? mine : standings.find(({ player }) => player.id === about);
  const home = useGameHome(game.belongsTo);
  const scored = standings.some(({ total }) => total > 0);

  return (
    <li className={styles.card}>
      <div className={styles.top}>
        <SmallTable game={game} />
        <div className={styles.about}>
          <h3 id={`${id}-title`}>{useHeadline(game)}</h3>
          <p>{useOptions(game)}</p>
          <div className={styles.badges}>
            {home && <Badge icon={home.icon}>{home.name}</Badge>}
            {theirs?.won && !home?.solo && <Badge tone="good">{t('won')}</Badge>}
            {theirs?.away && <Badge tone="warning">{t('left')}</Badge>}
            {ruled?.voided === false && <Badge icon="scales">{t('adjusted')}</Badge>}
            {game.rated && <Badge icon="chart">{t('rated')}</Badge>}
            {game.demo && <Badge tone="info">{t('demo')}</Badge>}
            {game.origin !== 'PLAYED' && <Badge tone="info">{t(game.origin)}</Badge>}
            {game.visibility !== 'PUBLIC' && !home && (
              <Badge icon={game.visibility === 'PRIVATE' ? 'lock' : 'link'}>{t(game.visibility)}</Badge>
            )}
          </div>
        </div>
      </div>
      <ul className={styles.players}>
        {standings
          .toSorted((a, b) => a.total - b.total)
          .map(({ seat, player, total }) => (
            <li key={seat}>
              <PlayerName player={player} />
              {player.isBot && <Icon name="bot" size="1em" label={t('bot')} />}
              {scored && (
                <b>
                  {total} <span className="visually-hidden">{t('points', { points: total })}</span>
                </b>
              )}
            </li>
          ))}
      </ul>
      <div className={styles.foot}>
        <RelativeTime at={game.endedAt ?? game.createdAt} />
        <Link
          href={gamePath(game.id, null, toReplay ? 1 : undefined)}
          prefetch={false}
          aria-describedby={`${id}-title`}
        >
          {t(actionFor(game, mine !== undefined && !toReplay))} <Icon name="forward" />
        </Link>
      </div>
    </li>
  );
}
