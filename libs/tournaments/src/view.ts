import type { Accounts, Player } from '@papayoo/accounts';
import { nextSeating } from './rules/sittings';
import { found } from './rules/refusals';
import { standingsOf, totalAt } from './rules/standings';
import {
  currentSitting,
  type Entrant,
  isDone,
  isFinished,
  roundsAt,
  showsResults,
  type Sitting,
  type Table,
} from './rules/tournament';
import type { Stored } from './stream';
import type { Texts } from './texts';

export type TournamentStatus = 'OPEN' | 'PLAYING' | 'BETWEEN_SITTINGS' | 'FINISHED';

export interface EntrantView extends Entrant {
  readonly id: string;
  /** Empty once erased. */
  readonly name: string;
  readonly player: Player | null;
}

export interface TableView {
  readonly number: number;
  readonly entrants: readonly EntrantView[];
  /** Those who played a round here, and have no seat here now. */
  readonly formerEntrants: readonly EntrantView[];
  readonly gameId: string | null;
  readonly sheetId: string | null;
  /** The sheet whose key the viewer may be given. */
  readonly ownSheetId: string | null;
  readonly roundsPlayed: number;
  readonly totals: readonly number[] | null;
  readonly absentSeats: readonly number[];
  readonly over: boolean;
  readonly contested: boolean;
  readonly voided: boolean;
  readonly setAside: boolean;
  /** Whether the viewer organises its tournament. */
  readonly canOrganise: boolean;
}

export async function entrantsOf(
  id: string,
  state: Stored,
  texts: Texts,
  accounts: Pick<Accounts, 'player'>,
): Promise<EntrantView[]> {
  return Promise.all(
    state.entrants.map(async (entrant) => {
      const player = entrant.playerId === null ? null : await accounts.player(entrant.playerId);
      const name = texts('ENTRANT', entrant.number) ?? (player && !player.isErased ? player.name : '');
      return { ...entrant, id: `${id}-${entrant.number}`, name, player };
    }),
  );
}

export function statusOf(state: Stored): TournamentStatus {
  if (isFinished(state)) return 'FINISHED';
  if (currentSitting(state)) return 'PLAYING';
  return state.sittings.length === 0 ? 'OPEN' : 'BETWEEN_SITTINGS';
}

const UNPLAYED = {
  formerEntrants: [],
  gameId: null,
  sheetId: null,
  ownSheetId: null,
  roundsPlayed: 0,
  totals: null,
  absentSeats: [],
  over: false,
  contested: false,
  voided: false,
  setAside: false,
};

function formerAt(table: Table): number[] {
  const played = new Set(roundsAt(table).flatMap((round) => round.map(({ entrant }) => entrant)));
  return [...played].filter((entrant) => !table.entrants.includes(entrant));
}

export type TournamentView = ReturnType<typeof viewOf>;

/** All that a reader gets of a tournament. It holds no card, and no secret. */
export function viewOf(
  id: string,
  state: Stored,
  texts: Texts,
  entrants: readonly EntrantView[],
  viewer: { playerId: string | null; organises: boolean },
) {
  const { sittings: sittingCount, ...settings } = state.settings;
  const entrantAt = (number: number) => found(entrants[number - 1], 'entrant');
  const myEntrant = entrants.find(({ playerId }) => playerId !== null && playerId === viewer.playerId) ?? null;

  function tableView(sitting: Sitting, table: Table): TableView {
    const { scores, contested = false, voided = false, setAside = false, absent = [] } = table.result;
    const sheetId = settings.inPerson ? table.id : null;
    const seated = myEntrant?.attendance !== 'REMOVED' && table.entrants.includes(myEntrant?.number ?? 0);
    return {
      ...{
        number: table.number,
        entrants: table.entrants.map(entrantAt),
        formerEntrants: formerAt(table).map(entrantAt),
        roundsPlayed: scores.length,
        over: isDone(table),
        contested,
        voided,
        setAside,
        canOrganise: viewer.organises,
        sheetId,
      },
      gameId: sitting.opened && !settings.inPerson ? table.id : null,
      ownSheetId: viewer.organises || seated ? sheetId : null,
      totals:
        scores.length > 0 && showsResults(state, sitting)
          ? table.entrants.map((entrant) => totalAt(table, entrant))
          : null,
      absentSeats: [...new Set(absent.flat())],
    };
  }

  const sittingView = (sitting: Sitting) => ({
    number: sitting.number,
    ended: sitting.ended,
    tables: sitting.tables
      .filter(({ entrants: seated, result }) => seated.length > 0 || result.scores.length > 0)
      .map((table) => tableView(sitting, table)),
  });

  return {
    ...settings,
    id,
    seq: state.seq,
    name: texts('TITLE') ?? '',
    createdAt: new Date(state.createdAt),
    status: statusOf(state),
    sittingCount,
    seasonId: state.seasonId,
    organiserId: state.organiser,
    canOrganise: viewer.organises,
    final: state.final,
    entrants: entrants.filter(({ deleted }) => !deleted),
    myEntrant,
    sittings: state.sittings.map(sittingView),
    cancelledSittings: state.cancelled.map((sitting) => ({
      ...sittingView(sitting),
      cancellation: sitting.cancellation,
    })),
    nextSeating:
      nextSeating(state)?.map((seats, index): TableView => ({
        ...UNPLAYED,
        canOrganise: viewer.organises,
        number: index + 1,
        entrants: seats.map(entrantAt),
      })) ?? null,
    standings: standingsOf(state).map((standing) => ({ ...standing, entrant: entrantAt(standing.entrant) })),
    penalties: state.penalties
      .filter(({ entrant }) => !entrantAt(entrant).deleted)
      .map((penalty) => ({
        ...penalty,
        entrant: entrantAt(penalty.entrant),
        reason: texts('PENALTY', penalty.number) ?? null,
      })),
  };
}
