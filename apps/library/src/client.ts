// The files of this folder are the package's exports. Whatever they name is promised to programs from then on.
import { BROWSER, type Client, connectOn, type ConnectOptions } from '@papayoo/client';

export { ApiError } from '@papayoo/client';
export type {
  Bot,
  Client,
  ConnectOptions,
  Kept,
  Offer,
  QueueOptions,
  Receipt,
  Result,
  Table,
  TableOptions,
  Turn,
} from '@papayoo/client';

/** Signs in to a server. It fails at once if that cannot be done, and from then on outlasts any outage. */
export const connect = (options: ConnectOptions): Promise<Client> =>
  connectOn('addEventListener' in globalThis ? BROWSER : {}, options);
