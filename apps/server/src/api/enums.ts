import type { LinkKind, Role } from '@papayoo/accounts';
import type * as Engine from '@papayoo/engine';
import { describeEnum } from './describe';

export const SuitEnum = describeEnum<Engine.Suit>('Suit', 'The five suits.', {
  SPADES: 'S, ranks 1 to 10.',
  HEARTS: 'H, ranks 1 to 10.',
  DIAMONDS: 'D, ranks 1 to 10.',
  CLUBS: 'C, ranks 1 to 10.',
  PAYOO: 'P, ranks 1 to 20. Each is worth its rank.',
});

export const PhaseEnum = describeEnum<Engine.Phase>('Phase', 'Where a game stands.', {
  LOBBY: 'Seats are being filled.',
  PASSING: 'The players are choosing their écart.',
  PLAYING: 'Tricks are being played.',
  FINISHED: 'Every round was scored.',
  ABANDONED: 'The game ended with no winner.',
});

export const PassingEnum = describeEnum<Engine.Passing>('Passing', 'Where the écart goes.', {
  LEFT: 'To the next seat, every round.',
  ROTATING: 'In round r of n seats, r mod n seats to the left, with no écart when that is 0.',
  NONE: 'There is no écart.',
});

export const EightSeatDeckEnum = describeEnum<Engine.EightSeatDeck>('EightSeatDeck', 'What is removed at 8 seats.', {
  WITHOUT_ONES: 'The four classic 1s.',
  WITHOUT_SEVENS: 'The four classic 7s: no die, no Papayoo, 210 points a round, and no statistics.',
});

export const VisibilityEnum = describeEnum<Engine.Visibility>('Visibility', 'Who can find and watch a game.', {
  PUBLIC: 'Listed, and open to everyone.',
  UNLISTED: 'Open to whoever has the id.',
  PRIVATE: 'For those seated or holding its invite code, and for the moderator of a dispute.',
});

export const BotLevelEnum = describeEnum<Engine.BotLevel>('BotLevel', 'How well a bot plays.', {
  EASY: 'A beginner.',
  NORMAL: 'Sound rules of thumb.',
  EXPERT: 'Searches over the hands that the others might hold.',
});

export const OriginEnum = describeEnum<Engine.Origin>('Origin', 'How a game came to be.', {
  PLAYED: 'Dealt and played here.',
  IMPORTED: 'Read from a game record. It is unproved, and counts in no statistics.',
  PRACTICE: 'Played on from a position of another game. It counts in no statistics.',
});

export const ActorEnum = describeEnum<Engine.Actor>('Actor', 'Who caused an event.', {
  PLAYER: 'A player, or a bot in a seat of its own.',
  CLOCK: 'A bot, because the turn clock ran out.',
  STAND_IN: "A bot standing in for the seat's player.",
  SERVER: 'The game itself, as when it deals.',
});

export const StandInReasonEnum = describeEnum<Engine.StandInReason>('StandInReason', 'Why a bot took over a seat.', {
  MISSED_TURNS: 'The clock ran out twice in a row.',
  LEFT: 'The player left.',
  ABSENT: 'Another player handed it over after a long wait.',
});

export const ProposalEnum = describeEnum<Engine.Proposal>('Proposal', 'What the people at a table can agree to.', {
  PAUSE: 'Stop the game and its clock until someone resumes it.',
  END_AFTER_ROUND: 'Make this round the last.',
});

export const AbandonReasonEnum = describeEnum<Engine.AbandonReason>('AbandonReason', 'Why a game was abandoned.', {
  CANCELLED: 'The host cancelled the table, or its last person left before the start.',
  IDLE_LOBBY: 'Nothing happened in the lobby for too long.',
  DESERTED: 'Nobody came back to it for a day, or for a year if it was put aside.',
  BY_ADMIN: 'An admin cancelled it.',
  UNFINISHED_RECORD: 'The imported record stops before the end.',
  SET_CLOSED: 'The set that it was dealt from closed before it was finished.',
  QUIT: 'Its only person quit it.',
  RESTORED: 'The database was restored from a backup, and players may have seen the coming deals.',
});

export const RoleEnum = describeEnum<Role>('Role', 'What a player may do besides playing.', {
  PLAYER: 'Nothing more.',
  MODERATOR: 'Hear disputes.',
  ADMIN: 'Hear disputes, and manage players and tables.',
});

export const LinkKindEnum = describeEnum<LinkKind>('LinkKind', 'What a one-time link does.', {
  TRANSFER: 'Signs in as the player who made it, to carry an identity to another browser.',
  RESET: "Sets a player's password, and ends their sessions.",
  ADMIN: 'Makes the caller an admin, or a new player if nobody is signed in.',
  INVITATION: 'Signs up a new player where sign-up is by invitation.',
});
