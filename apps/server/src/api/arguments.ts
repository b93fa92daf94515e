import { ID, Int } from 'type-graphql';
import { Given, Optional } from './describe';

export const GameId = () => Given('gameId', () => ID, "The game's id.");

export const COMMAND_ID =
  'Any text, new for each command. Sent again, it returns the first result and stores nothing more.';
export const CommandId = () => Optional('commandId', () => ID, COMMAND_ID);

export const InviteCode = () =>
  Optional('inviteCode', () => String, 'Opens a private game to someone not seated in it.');

export const First = (defaultValue = 20) => Given('first', () => Int, 'How many at most, up to 100.', { defaultValue });

/** For a list that was released with no page around it. A new list gives `nodes` and `pageInfo`. */
export const AfterId = (whose = 'item') =>
  Optional('after', () => ID, `The id of the last ${whose} already held. A page shorter than \`first\` is the last.`);
