export {
  ApiError,
  type ConnectionStatus as Connection,
  type Operation,
  randomEntropy,
  randomId,
} from '@papayoo/client';
export { askToKeepStorage, createStored, createValue, type Stored, useStored } from '../storage/stored';
export { type Action, useAction, useActions } from './action';
export { invalidate } from './cache';
export { command, onWake, reconnect, request, subscribe, useConnection } from './connection';
export { dropDrafts, keepDeviceDraft, useDeviceDraft, useDraft } from './drafts';
export { keepAsking } from './keep-asking';
export { type News, useMyTurns, useNews } from './news';
export { type Page as ApiPage, type Pages, usePages } from './pages';
export { type Named, useCurrentPlayer } from './players';
export { type Query, useQuery } from './query';
export { lostEvents, useServerOfGame, useShareUrl, useWentBackAt } from './service';
export { ensurePlayer, type Me, useMe } from './session';
export { useSubscription } from './subscription';
export { useToken } from './token';
