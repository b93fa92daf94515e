import type { GameView } from '@papayoo/games';
import { ID, ObjectType, Resolver, Root, Subscription } from 'type-graphql';
import { type Context, signedIn } from '../context';
import { Always } from '../describe';
import { type GameNode, gameNode, GameType } from '../games/game';
import { GameStateType, stateNode } from '../games/state';

@ObjectType('Turn', { description: 'A game that is waiting for the caller.' })
class TurnType {
  @Always(() => ID, "The game's id.")
  gameId(@Root() view: GameView): string {
    return view.id;
  }

  @Always(() => GameStateType, 'The state in which it waits: for an écart in PASSING, and for a card in PLAYING.')
  state(@Root() view: GameView): GameStateType {
    return stateNode(view, view.seq);
  }

  @Always(() => GameType, 'For its options.')
  game(@Root() view: GameView): GameNode {
    return gameNode(view);
  }
}

@Resolver()
export class TurnResolver {
  @Subscription(() => TurnType, {
    description: [
      'One result for each game that awaits the caller now, then one each time that a game comes to await them.',
      'It needs no cursor: a new subscription tells again what is waiting, whichever server it reaches.',
      'A game that the caller has left is not told. One in which a bot stands in for another reason is: call `reclaimSeat`.',
    ].join('\n'),
    subscribe: ({ context }: { context: Context }) => context.services.tableLife.turnsOf(signedIn(context)),
  })
  myTurns(@Root() view: GameView): GameView {
    return view;
  }
}
