/** Asked when a release is frozen, and of every later one, which must give the same answer. It may only gain fields. */
export const SNAPSHOT = `query ($finished: ID!, $playerId: ID!) {
  games(filter: { mine: true }) {
    nodes {
      id status origin visibility createdAt lastSeq
      standings { seat total won player { id name } }
      state { phase round papayoo trick { seat card } seats { hand totalPoints } }
    }
  }
  game(id: $finished) { ruled { standings { total won } } }
  profile(playerId: $playerId) { statistics { games wins rounds points tricks } }
  chat(gameId: $finished) { text }
  case(gameId: $finished) { status entries { kind text } }
}`;
