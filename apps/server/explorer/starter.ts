const RECENT_GAMES = `# Run this with Ctrl-Enter.
# The book on the left documents every field.
query RecentGames {
  games(first: 3) {
    nodes {
      id
      status
      standings {
        player {
          name
        }
        total
        won
      }
    }
  }
}
`;

const SIGN_IN = `# To act as this player, put in Headers below:
# { "Authorization": "Bearer TOKEN" }
mutation SignIn {
  signInAsGuest(name: "Explorer") {
    token
  }
}
`;

const WATCH = `# Put a game's id in Variables below.
subscription Watch($gameId: ID!) {
  gameEvents(gameId: $gameId) {
    __typename
    seq
    ... on CardPlayed {
      seat
      card
    }
  }
}
`;

export const STARTER_TABS = [
  { query: RECENT_GAMES },
  { query: SIGN_IN },
  { query: WATCH, variables: '{ "gameId": "" }' },
];
