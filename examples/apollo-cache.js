/** Lays a new selection over an old one of the same thing, matching the items of a list by position. */
function blend(old, fresh) {
  if (Array.isArray(fresh)) return fresh.map((item, index) => blend(old?.[index], item));
  if (!old || !fresh || typeof fresh !== 'object' || fresh.__ref || old.__ref) return fresh;
  return { ...old, ...Object.fromEntries(Object.entries(fresh).map(([key, value]) => [key, blend(old[key], value)])) };
}

export const typePolicies = {
  // Selections of one step add up. A later step replaces them, so that no query shows a mix of two.
  GameState: { merge: (old, fresh) => (old?.seq && fresh?.seq && old.seq !== fresh.seq ? fresh : blend(old, fresh)) },
  Game: { fields: { events: { merge: blend } } },
  Subscription: { fields: { gameEvents: { merge: false } } },
};

export const possibleTypes = {
  GameEvent:
    `GameCreated OptionsChanged PlayerJoined PlayerLeft TableShrunk SeatsDrawn EntropyAdded CardsDealt CardsPassed CardsExchanged
    DieRolled CardPlayed TrickWon RoundScored GameFinished GameAbandoned StandInSeated SeatReclaimed VoteCast
    GamePaused GameResumed PauseLifted LastRoundAgreed ClockRestarted EntropyClosed SeatPromised PromiseWithdrawn
    TablePutAside`.split(/\s+/),
};
