import { usePages } from '../api';
import {
  FindGamesDocument,
  GroupSheetsDocument,
  type ListedActivityFragment,
  RemoveGroupSheetDocument,
} from '../generated/graphql';
import { useText } from '../language';
import { GameCard, GameLine } from '../search/game-card';
import { Confirm, PagedList, Panel, Way, Ways } from '../ui';
import { activityPath, type GroupProps, pageFrom, send } from './group';
import { messages } from './messages';
import { useActivityDetail } from './names';

const ICONS = { GAME: 'cards', SHEET: 'edit', EVENING: 'trophy', CHALLENGE: 'flag' } as const;

function useWayTo() {
  const t = useText(messages);
  const detailOf = useActivityDetail();
  return (activity: ListedActivityFragment) => ({
    icon: ICONS[activity.kind],
    title: <bdi>{activity.name || t(activity.kind)}</bdi>,
    detail: detailOf(activity),
    to: activityPath(activity),
  });
}

export function UnderWay({ group: { openTables, underWay } }: GroupProps) {
  const t = useText(messages);
  const wayTo = useWayTo();
  if (openTables.length + underWay.length === 0) return null;
  return (
    <Panel title={t('now')}>
      <Ways>
        {openTables.map((game) => (
          <GameLine key={game.id} game={game} />
        ))}
        {underWay.map((activity) => (
          <Way key={activity.id} {...wayTo(activity)} />
        ))}
      </Ways>
    </Panel>
  );
}

export function Played({ group }: GroupProps) {
  const t = useText(messages);
  const wayTo = useWayTo();
  const { id } = group;
  const games = usePages(FindGamesDocument, { filter: { groupId: id, status: ['FINISHED'] }, first: 6 }, (result) =>
    pageFrom(result.games),
  );
  const sheets = usePages(GroupSheetsDocument, { id }, (result) => pageFrom(result.group?.sheets));
  const remover = (sheetId: string) => (
    <Confirm
      icon="trash"
      iconOnly
      label={t('removeSheet')}
      act={() => send(group, RemoveGroupSheetDocument, { sheetId }).then(sheets.refresh)}
    >
      {t('removeSheetHelp')}
    </Confirm>
  );
  return (
    <>
      <Panel bare title={t('ONLINE')}>
        <PagedList pages={games} icon="cards" empty={t('noGames')}>
          {(game) => <GameCard key={game.id} game={game} toReplay />}
        </PagedList>
      </Panel>
      <Panel bare title={t('SHEETS')}>
        <PagedList pages={sheets} icon="edit" empty={t('noSheets')}>
          {(sheet) => <Way key={sheet.id} {...wayTo(sheet)} aside={group.canOrganise && remover(sheet.id)} />}
        </PagedList>
      </Panel>
    </>
  );
}
