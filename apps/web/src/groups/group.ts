import { command, invalidate, type Operation } from '../api';
import { gamePath } from '../game/address';
import {
  AddGroupSheetDocument,
  GroupDocument,
  GroupOfEveningDocument,
  type GroupQuery,
  GroupsOfSheetDocument,
  type ListedActivityFragment,
  RosterChangesDocument,
  type ShareScoreSheetInput,
  ShareSheetDocument,
} from '../generated/graphql';

export type Group = NonNullable<GroupQuery['group']>;
export type Line = Group['roster'][number];
export interface GroupProps {
  readonly group: Group;
}

export const groupPath = (id: string): string => `/groups/${id}/`;
export const invitePath = (code: string): string => `/groups/?invite=${code}`;

const FOLDERS = { SHEET: 'sheets', EVENING: 'tournaments', CHALLENGE: 'deals' };

/** A game opens in the studio. */
export const activityPath = ({ kind, id }: Pick<ListedActivityFragment, 'kind' | 'id'>): string =>
  kind === 'GAME' ? gamePath(id, null, 1) : `/${FOLDERS[kind]}/${id}/`;

/** Sends a command to a group, and has the page read it again. */
export async function send<Result, Variables extends { groupId: string; commandId: string }>(
  { id: groupId }: Pick<Group, 'id'>,
  operation: Operation<Result, Variables>,
  variables: Omit<NoInfer<Variables>, 'groupId' | 'commandId'>,
): Promise<Result> {
  const result = await command(operation, (commandId) => ({ ...variables, groupId, commandId }) as Variables);
  invalidate(GroupDocument, GroupOfEveningDocument, GroupsOfSheetDocument, RosterChangesDocument);
  return result;
}

/** Makes a sheet that counts in a group, and gives its path. With no `lines`, its names are matched with the roster. */
export async function startSheet(
  groupId: string,
  input: Omit<ShareScoreSheetInput, 'firstDealer'>,
  lines: number[] | null,
): Promise<string> {
  const firstDealer = 1 + Math.floor(Math.random() * input.names.length);
  const { sheet } = await command(ShareSheetDocument, () => ({ input: { ...input, firstDealer } }));
  await send({ id: groupId }, AddGroupSheetDocument, { sheetId: sheet.id, lines });
  return activityPath({ kind: 'SHEET', id: sheet.id });
}

/** For `usePages`. Someone who has left the group gets no page. */
export const pageFrom = <Item>(page: { nodes: Item[]; pageInfo: { endCursor?: string | null } } | undefined) => ({
  items: page?.nodes ?? [],
  next: page?.pageInfo.endCursor ?? null,
});
