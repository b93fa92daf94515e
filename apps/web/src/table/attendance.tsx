import {
  arrangementOf,
  isAttending,
  isLongGone,
  isRunning,
  isSlow,
  type Proposal,
  PROPOSALS,
  rulesOf,
  seatAt,
  waitingFor,
} from '@papayoo/engine';
import type { ReactNode } from 'react';
import { command, useActions } from '../api';
import { nameAt, type SeatNames } from '../felt';
import type { Game } from '../game';
import { CastVoteDocument, ReclaimSeatDocument, ReplaceAbsentDocument, ResumeGameDocument } from '../generated/graphql';
import { useText } from '../language';
import { useGameHome } from '../slots';
import { Button, Notice, Row } from '../ui';
import { Refusal } from './refusal';
import { useServerTime } from './server-time';
import { tableMessages } from './table-messages';

export const vote = (gameId: string, proposal: Proposal, agree: boolean) =>
  command(CastVoteDocument, (commandId) => ({ gameId, proposal, agree, commandId }));

/** What a seated player is asked, most pressing first: to come back, to resume, to vote, to go on without someone. */
export function Attendance({ game, seat, names }: { game: Game; seat: number; names: SeatNames }) {
  const t = useText(tableMessages);

  const now = useServerTime(2000);
  const action = useActions();
  const { id: gameId, latest } = game;
  const home = useGameHome(latest.setup.belongsTo);
  if (!isRunning(latest)) return null;

  const me = seatAt(latest, seat);
  const button = (
    about: string,
    label: string,
    act: () => Promise<unknown>,
    variant: 'primary' | 'secondary' = 'primary',
  ) => (
    <Button variant={variant} size="small" onClick={() => action.run(`${about} ${label}`, act)}>
      {label}
    </Button>
  );
  const reclaim = () => command(ReclaimSeatDocument, (commandId) => ({ gameId, commandId }));
  const resume = () => command(ResumeGameDocument, (commandId) => ({ gameId, commandId }));
  const replace = (absent: number) =>
    command(ReplaceAbsentDocument, (commandId) => ({ gameId, seat: absent, commandId }));

  function ballot(proposal: Proposal): ReactNode {
    const voters = latest.seats.filter(({ votes }) => votes.includes(proposal));
    const [first] = voters;
    if (!first || !isAttending(me)) return null;
    const agreed = me.votes.includes(proposal);
    const answers = (
      <Row>
        {!agreed && button(proposal, t('agree'), () => vote(gameId, proposal, true))}
        {button(proposal, t(agreed ? 'withdraw' : 'decline'), () => vote(gameId, proposal, false), 'secondary')}
      </Row>
    );
    return (
      <Notice key={proposal} action={answers}>
        {t(`want${proposal}`, { count: voters.length, name: nameAt(names, first.number) })}
      </Notice>
    );
  }

  const proposals = PROPOSALS.filter((proposal) => proposal === 'PAUSE' || latest.round < latest.setup.rounds);
  const overdue = latest.setup.turnSeconds === null && now >= latest.turnStartedAt + rulesOf(latest.setup).absenceMs;
  const awaited = waitingFor(latest);
  const absent = latest.seats
    .filter((other) => other.number !== seat && isAttending(other) && !latest.paused)
    .filter((other) => (overdue && awaited.includes(other.number)) || isLongGone(latest, other))
    .map(({ number }) => number);
  const pausedAt = game.events.findLastIndex((event) => event?.type === 'GamePaused');
  const isAside = game.events[pausedAt - 1]?.type === 'TablePutAside';

  return (
    <>
      {action.error !== null && <Refusal error={action.error} onClose={action.reset} />}
      {me.standIn && (
        <Notice tone="warning" action={button('seat', t('reclaim'), reclaim)}>
          {t(home?.solo ? 'waiting' : 'standIn')}
        </Notice>
      )}

      {latest.paused &&
        (arrangementOf(latest.setup) ? (
          <Notice>{t('pausedByOrganiser')}</Notice>
        ) : (
          <Notice action={button('pause', t('resume'), resume)}>{t(isAside ? 'aside' : 'paused')}</Notice>
        ))}
      {proposals.filter((proposal) => !me.votes.includes(proposal)).map(ballot)}
      {absent.slice(0, 1).map((other) => (
        <Notice key={other} action={button(`seat ${other}`, t('replace'), () => replace(other), 'secondary')}>
          {t(isSlow(latest.setup) ? 'longGone' : 'absent', { name: nameAt(names, other) })}
        </Notice>
      ))}
      {me.misses > 0 && <Notice tone="warning">{t('missed')}</Notice>}
      {proposals.filter((proposal) => me.votes.includes(proposal)).map(ballot)}
    </>
  );
}
