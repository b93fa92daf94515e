import type { EventType } from '@papayoo/engine';
import type { ClassType } from 'type-graphql';
import * as attendance from './attendance-events';
import { EntropyAdded, GameCreated, PlayerJoined, PlayerLeft, TableShrunk } from './lobby-events';
import * as play from './play-events';

/** An event that the engine gains does not compile until it has a type here. */
const BY_NAME: Record<EventType, ClassType> = {
  GameCreated,
  PlayerJoined,
  EntropyAdded,
  PlayerLeft,
  TableShrunk,
  ...play,
  ...attendance,
};

export const EVENT_CLASSES = Object.values(BY_NAME);
