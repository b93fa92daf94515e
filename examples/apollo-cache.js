// Settings for Apollo Client 4: new InMemoryCache({ typePolicies, possibleTypes })

const isThing = (value) => typeof value === 'object' && value !== null && !value.__ref;

/** Lists of these keep their order. Any other, such as a ranking, cannot be matched by position. */
const IN_ORDER =
  /^(Standing|RuledStanding|Seat|SeatCards|Play|WonTrick|RoundFacts|SeatFacts|RatingChange|StatisticsAgainst|RoundReview|ReviewSummary|MoveReview|Sitting|TournamentTable|SheetColumn)$/;
const keepsItsPlace = (item) => IN_ORDER.test(item?.__typename) || possibleTypes.GameEvent.includes(item?.__typename);

/** Whether two selections say the same wherever they overlap. */
function agree(old, fresh) {
  if (old === undefined) return true;
  if (!isThing(old) || !isThing(fresh)) return old === fresh || (old?.__ref && old.__ref === fresh?.__ref);
  return old.length === fresh.length && Object.keys(fresh).every((key) => agree(old[key], fresh[key]));
}

function join(old, fresh) {
  if (!isThing(old) || !isThing(fresh)) return fresh;
  if (Array.isArray(fresh)) return fresh.map((item, index) => (keepsItsPlace(item) ? join(old[index], item) : item));
  return { ...old, ...Object.fromEntries(Object.keys(fresh).map((key) => [key, join(old[key], fresh[key])])) };
}

/** Selections that agree add up. Otherwise the newer replaces the older, so that no query shows a mix of two moments. */
function merge(old, fresh, { args, mergeObjects }) {
  // A field that takes an id always gives the same thing, whether or not that id was selected.
  if (args?.id && old && fresh && (old.__ref || fresh.__ref)) return mergeObjects(old, fresh);
  return agree(old, fresh) ? join(old, fresh) : fresh;
}

/** Lists hold a season or a tournament as another type, which must follow it. What was not just read is asked for again. */
const alsoListedAs = (__typename, ...names) => ({
  merge(old, fresh, options) {
    const { cache, field, readField } = options;
    const id = fresh.__ref && cache.identify({ __typename, id: readField('id', fresh) });
    for (const name of id ? names : []) {
      const value = readField(name, fresh);
      const isFresh = field.selectionSet.selections.some((selection) => selection.name?.value === name);
      const follow = (listed, { DELETE }) =>
        value === undefined || value === listed ? listed : isFresh ? value : DELETE;
      cache.modify({ id, fields: { [name]: follow } });
    }
    return merge(old, fresh, options);
  },
});

const lists = (...names) => ({ fields: Object.fromEntries(names.map((name) => [name, { merge }])) });

export const typePolicies = {
  Anything: { merge },
  GameEvent: { merge },
  Game: lists('standings', 'events', 'roundFacts'),
  ScoreSheet: lists('columns'),
  Season: alsoListedAs('SeasonSummary', 'name'),
  Tournament: { ...alsoListedAs('TournamentSummary', 'name', 'status'), ...lists('sittings') },
  // Their ids are unique only within a game, a sheet or a kind.
  Moment: { keyFields: false },
  Note: { keyFields: false },
  SheetEntry: { keyFields: false },
  Belonging: { keyFields: false },
  GroupActivity: { keyFields: false },
  DamagedStream: { keyFields: false },
};

export const possibleTypes = {
  Anything: ['.*'],
  GameEvent:
    `GameCreated OptionsChanged PlayerJoined PlayerLeft TableShrunk SeatsDrawn EntropyAdded CardsDealt CardsPassed CardsExchanged
    DieRolled CardPlayed TrickWon RoundScored GameFinished GameAbandoned StandInSeated SeatReclaimed VoteCast
    GamePaused GameResumed PauseLifted LastRoundAgreed ClockRestarted EntropyClosed SeatPromised PromiseWithdrawn
    TablePutAside`.split(/\s+/),
};
