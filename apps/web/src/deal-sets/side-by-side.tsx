import { useState } from 'react';
import { Felt, seatNames, useSentence } from '../felt';
import { type Game, gamePath } from '../game';
import { useText } from '../language';
import { Button, ButtonLink, IconButton, Panel } from '../ui';
import { compareMessages } from './compare-messages';
import styles from './compare.module.css';
import { Cards } from './deal-report';
import { messages } from './messages';
import type { Move } from './moves';

interface Side {
  readonly game: Game;
  readonly moves: readonly Move[];
}

interface Deal {
  readonly number: number;
  readonly sides: readonly Side[];
  readonly difference: number | null;
}

const SEATS = 4;

function useNameOf(): (game: Game) => string {
  const t = useText(messages);
  return ({ latest, players }) =>
    latest.seats[0]?.bot === 'EXPERT' ? t('par') : (seatNames(latest, players)[0] ?? '');
}

function Told({ side: { game, moves }, at, deal }: { side: Side; at: number; deal: number }) {
  const t = useText(messages);
  const name = useNameOf()(game);
  const sentence = useSentence(
    new Map(game.players).set(game.latest.seats[0]?.playerId ?? '', { id: '', name }),
    'written',
  );
  const event = moves[at]?.event;
  const after = event && game.frames[event.seq - 1];
  return (
    <div>
      <h2>
        <bdi>{name}</bdi> <small>{t('points', { points: game.latest.scores[deal - 1]?.[0] ?? 0 })}</small>
      </h2>
      <p>{after && sentence(event, after)}</p>
    </div>
  );
}

function Table({ side: { game, moves }, at }: { side: Side; at: number }) {
  const t = useText(compareMessages);
  const name = useNameOf()(game);
  const move = moves[at];
  const view = move && game.frames[move.step - 1];
  if (!view) return null;
  return (
    <div className={styles.table}>
      <Felt view={view} names={seatNames(view, game.players).with(0, name)} highlighted={move.cards} label={name} />
      <ButtonLink href={gamePath(game.id, null, move.event.seq)} size="small" variant="quiet" icon="play">
        {t('studio')}
      </ButtonLink>
    </div>
  );
}

/** The écart, then each trick, with the points that it cost seat 1. */
function Tricks({ sides, at, onSeek }: { sides: readonly Side[]; at: number; onSeek: (at: number) => void }) {
  const t = useText(compareMessages);
  const ends = Array.from({ length: Math.ceil((sides[0]?.moves.length ?? 0) / SEATS) }, (_, trick) => trick * SEATS);
  return (
    <Panel title={t('tricks')}>
      <small className="muted">{t('ownCard')}</small>
      <div className={styles.tricks}>
        {ends.map((end) => (
          <button
            key={end}
            type="button"
            aria-current={Math.ceil(at / SEATS) * SEATS === end}
            onClick={() => onSeek(end)}
          >
            <small>{end === 0 ? t('pass') : t('trick', { number: end / SEATS })}</small>
            {sides.map(({ game, moves }, index) => {
              const trick = moves.slice(Math.max(0, end - SEATS + 1), end + 1);
              const won = game.events[trick.at(-1)?.step ?? 0];
              return (
                <span key={index}>
                  {trick.map(({ event, cards }) => (
                    <span key={event.seq} data-own={(event.type === 'CardPlayed' && event.seat === 1) || undefined}>
                      <Cards cards={cards} />
                    </span>
                  ))}
                  {won?.type === 'TrickWon' && won.seat === 1 && won.points > 0 && <b>+{won.points}</b>}
                </span>
              );
            })}
          </button>
        ))}
      </div>
    </Panel>
  );
}

/** Two games of one deal, which step together from the first move that differs. */
export function SideBySide({ deal: { number, sides, difference } }: { deal: Deal }) {
  const t = useText(compareMessages);
  const [at, setAt] = useState(difference ?? 0);
  const last = (sides[0]?.moves.length ?? 1) - 1;
  return (
    <div className={styles.comparison}>
      <div className={styles.bar}>
        <div className={styles.told} aria-live="polite">
          {sides.map((side, index) => (
            <Told key={index} side={side} at={at} deal={number} />
          ))}
        </div>
        <div className={styles.controls}>
          <IconButton icon="left" label={t('previous')} onClick={() => setAt(Math.max(0, at - 1))} />
          <input
            type="range"
            aria-label={t('move')}
            max={last}
            value={at}
            onChange={({ target }) => setAt(target.valueAsNumber)}
          />
          <IconButton icon="right" label={t('next')} onClick={() => setAt(Math.min(last, at + 1))} />
          {difference === null || difference === at ? (
            <p>{t(difference === null ? 'same' : 'first')}</p>
          ) : (
            <Button size="small" onClick={() => setAt(difference)}>
              {t('toFirst')}
            </Button>
          )}
        </div>
      </div>
      <div className={styles.tables}>
        {sides.map((side, index) => (
          <Table key={index} side={side} at={at} />
        ))}
      </div>
      <Tricks sides={sides} at={at} onSeek={setAt} />
    </div>
  );
}
