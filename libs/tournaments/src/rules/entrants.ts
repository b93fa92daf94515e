import { badInput, checkRange, Refused } from '@papayoo/guard';
import { found, notNow, TOURNAMENT_LIMITS } from './refusals';
import { reseat, seatsFollowing, without } from './seats';
import {
  allSittings,
  type Attendance,
  type Entrant,
  entrantOf,
  isFinished,
  presentIn,
  roundsAt,
  type Table,
  tableOf,
  type Tournament,
  type TournamentEvent,
} from './tournament';

/** With those who have left, whose rows stay in the standings. */
const MAX_EVER = 2 * TOURNAMENT_LIMITS.entrants.max;

export function entrantNumbered({ entrants }: Tournament, number: number): Entrant {
  const entrant = entrants[number - 1];
  return found(entrant?.deleted ? null : entrant, 'entrant');
}

export function checkUnfinished(state: Tournament): void {
  if (isFinished(state)) throw notNow('TOURNAMENT_OVER', 'This tournament is over. Its organiser can add a sitting.');
}

function checkRoom(state: Tournament, coming: number, added: number): void {
  checkUnfinished(state);
  const { max } = TOURNAMENT_LIMITS.entrants;
  const room = Math.min(max - presentIn(state).length, MAX_EVER - state.entrants.length + coming - added);
  if (coming <= room) return;
  const message = `The limit is ${max} entrants (entrants), and there is room for ${room} more.`;
  throw new Refused('LIMIT_EXCEEDED', message, { reason: 'TOURNAMENT_FULL', limit: 'entrants', max });
}

export function addByName(state: Tournament, count: number): TournamentEvent[] {
  if (!state.settings.inPerson) throw badInput('tournamentId', 'Online, people enter themselves, with joinTournament.');
  checkRoom(state, count, count);
  return Array.from({ length: count }, (_, index) => ({
    type: 'EntrantAdded',
    entrant: state.entrants.length + index + 1,
    playerId: null,
  }));
}

export function markAttendance(state: Tournament, entrant: number, attendance: Attendance): TournamentEvent[] {
  if (entrantNumbered(state, entrant).attendance === attendance) return [];
  if (attendance === 'PRESENT') checkRoom(state, 1, 0);
  return [{ type: 'AttendanceChanged', entrant, attendance }];
}

/** In person, it takes them from their table at once, or gives them that seat back. */
export function setAttendance(state: Tournament, entrant: number, attendance: Attendance): TournamentEvent[] {
  const marked = markAttendance(state, entrant, attendance);
  return marked.length > 0 ? [...marked, ...seatsFollowing(state, entrant, attendance)] : [];
}

/** For someone who was entered by mistake. Points are never deleted, and online a seat is in its game's log for good. */
export function deleteEntrant(state: Tournament, entrant: number): TournamentEvent[] {
  if (found(state.entrants[entrant - 1], 'entrant').deleted) return [];
  const playedAt = (table: Table) =>
    state.settings.inPerson
      ? roundsAt(table)
          .flat()
          .some((each) => each.entrant === entrant)
      : table.entrants.includes(entrant);
  if (allSittings(state).some(({ tables }) => tables.some(playedAt))) {
    throw notNow('ENTRANT_HAS_PLAYED', 'This entrant has played, so they cannot be deleted. Remove them instead.');
  }
  const unseated = state.sittings.flatMap((sitting) => {
    const table = tableOf(sitting, entrant);
    return table ? reseat(sitting, table, without(table, entrant)) : [];
  });
  return [...unseated, { type: 'EntrantDeleted', entrant }];
}

/** Enters a player, brings them back, or gives them `claimed`, a name that the organiser had entered. */
export function join(state: Tournament, playerId: string, claimed: number | null): TournamentEvent[] {
  const entrant = entrantOf(state, playerId) ?? (claimed === null ? null : entrantNumbered(state, claimed));
  if (!entrant) {
    checkRoom(state, 1, 1);
    return [{ type: 'EntrantAdded', entrant: state.entrants.length + 1, playerId }];
  }
  if (entrant.attendance === 'REMOVED') {
    throw new Refused('FORBIDDEN', 'The organiser removed you from this tournament.', { reason: 'ENTRANT_REMOVED' });
  }
  const back = setAttendance(state, entrant.number, 'PRESENT');
  if (entrant.playerId === playerId) return back;
  if (entrant.playerId !== null) throw notNow('ENTRANT_TAKEN', 'Somebody else has taken that name. Ask the organiser.');
  checkUnfinished(state);
  return [{ type: 'EntrantClaimed', entrant: entrant.number, playerId }, ...back];
}

export function withdraw(state: Tournament, playerId: string): TournamentEvent[] {
  const entrant = entrantOf(state, playerId);
  return entrant?.attendance === 'PRESENT' ? setAttendance(state, entrant.number, 'WITHDRAWN') : [];
}

/** For a name that was claimed by mistake, or from a phone that has died. */
export function release(state: Tournament, entrant: number): TournamentEvent[] {
  if (!state.settings.inPerson) throw badInput('tournamentId', 'Online, an entrant is their account.');
  const { playerId } = entrantNumbered(state, entrant);
  return playerId === null ? [] : [{ type: 'EntrantClaimed', entrant, playerId: null }];
}

export function givePenalty(state: Tournament, entrant: number, points: number): TournamentEvent[] {
  entrantNumbered(state, entrant);
  checkRange('points', points, TOURNAMENT_LIMITS.penaltyPoints);
  return [{ type: 'PenaltyGiven', penalty: state.penalties.length + 1, entrant, points }];
}

export const liftPenalty = (state: Tournament, penalty: number): TournamentEvent[] =>
  found(state.penalties[penalty - 1], 'penalty').lifted ? [] : [{ type: 'PenaltyLifted', penalty }];
