import { defineMessages } from '../language';

export const messages = defineMessages({
  en: {
    rating: 'Rating',
    ratings: 'Ratings',
    provisional: 'Provisional',
    margin: 'give or take {margin}',
    basis:
      'From {games, plural, one {# rated game} other {# rated games}} ({rounds, plural, one {# round} other {# rounds}}).',
    place: 'No. {rank} on the leaderboard',
    hidden: 'Only you see it',
    none: 'Your rating starts with your first rated game.',
    anchor: 'A bot’s rating never moves. It is what makes a number mean the same on every server.',
    notSettled: 'You can join the leaderboard once your rating is no longer provisional, after about 25 rounds.',
    tooFewWithPeople:
      'For the leaderboard, {games} of your last {outOf} rated games must be with at least {others} other people. You have {count}.',
    notActive: 'Play a rated game to return to the leaderboard.',
    graph: 'Rating after each of the last {count} games: from {first} to {last}, and {best} at best.',
    EASY: 'Easy bot',
    NORMAL: 'Normal bot',
    EXPERT: 'Expert bot',

    PENDING: 'Working out the ratings…',
    VOIDED: 'This game was voided or cancelled, and counts in no rating.',
    UNPLAYED: 'No round was scored, so no rating changes.',
    helped: 'Rounds that a bot or the clock played for you cannot raise your rating.',
    marked: '? marks a provisional rating.',

    ruledOwn: 'A ruling or a correction on one of your games has changed your rating',
    ruledOther: 'A ruling or a correction on an earlier game of other players has changed your rating',
    moved: '{cause}, from {before} to {after}.',
    gone: '{cause}: no rated game of yours counts any more.',
    back: '{cause}: it is {after} again.',
    seeGame: 'See the game',
    ok: 'OK',

    leaderboard: 'Leaderboard',
    lead: 'The best players of the last {days} days.',
    who: 'Who is listed',
    people: 'People',
    programs: 'Programs',
    rank: 'Place',
    player: 'Player',
    games: 'Games',
    empty: 'Nobody is on the leaderboard yet.',
    myRating: 'My rating',
    allHidden: 'You have chosen to see no ratings.',
    account: 'Change that',
    how: 'How ratings work',
    howPoints:
      'Your rating rises when you take fewer points than expected against these opponents. The margin counts, not only the win.',
    howScale: 'Everyone starts at {first}. The bots never move: Easy is {easy}, Normal {normal} and Expert {expert}.',
    howListed:
      'To be listed, your rating must no longer be provisional, and {games} of your last {outOf} rated games must be with at least {others} other people.',
    howLeaving:
      'Each round in which a bot or the clock plays for you can only lower your rating. If you leave, you gain nothing from the game, and cannot play another rated one until it ends.',
    isRated: 'This game is rated.',
    seatsDrawn: 'Seats are drawn by lot when it starts.',
    noPause: 'It cannot be paused or cut short.',

    hideMine: 'Hide my rating from others, and keep me off the leaderboard',
    hideAll: 'Show me no ratings, not even mine',
    stillCounts: 'Your rated games count either way.',
  },
  fr: {
    rating: 'Cote',
    ratings: 'Cotes',
    provisional: 'Provisoire',
    margin: 'à {margin} près',
    basis:
      'D’après {games, plural, one {# partie classée} other {# parties classées}} ({rounds, plural, one {# manche} other {# manches}}).',
    place: 'N°\u00a0{rank} au classement',
    hidden: 'Visible de vous uniquement',
    none: 'Votre cote commence avec votre première partie classée.',
    anchor: 'La cote d’un robot ne bouge jamais. C’est ce qui donne à un nombre le même sens sur tous les serveurs.',
    notSettled: 'Vous pourrez entrer au classement quand votre cote ne sera plus provisoire, après 25 manches environ.',
    tooFewWithPeople:
      'Pour le classement, {games} de vos {outOf} dernières parties classées doivent réunir au moins {others} autres personnes. Vous en avez {count}.',
    notActive: 'Jouez une partie classée pour revenir au classement.',
    graph: 'Cote après chacune des {count} dernières parties\u00a0: de {first} à {last}, et {best} au mieux.',
    EASY: 'Robot facile',
    NORMAL: 'Robot normal',
    EXPERT: 'Robot expert',

    PENDING: 'Calcul des cotes…',
    VOIDED: 'Cette partie a été annulée et ne compte dans aucune cote.',
    UNPLAYED: 'Aucune manche n’a été comptée\u00a0: les cotes ne changent pas.',
    helped: 'Les manches jouées pour vous par un robot ne peuvent pas faire monter votre cote.',
    marked: '«\u00a0?\u00a0» signale une cote provisoire.',

    ruledOwn: 'Une décision ou une correction sur l’une de vos parties a modifié votre cote',
    ruledOther: 'Une décision ou une correction sur une partie antérieure d’autres joueurs a modifié votre cote',
    moved: '{cause}, de {before} à {after}.',
    gone: '{cause}\u00a0: plus aucune de vos parties classées ne compte.',
    back: '{cause}\u00a0: elle est de nouveau de {after}.',
    seeGame: 'Voir la partie',
    ok: 'OK',

    leaderboard: 'Classement',
    lead: 'Les meilleurs joueurs des {days} derniers jours.',
    who: 'Qui est classé',
    people: 'Personnes',
    programs: 'Programmes',
    rank: 'Rang',
    player: 'Joueur',
    games: 'Parties',
    empty: 'Personne n’est encore au classement.',
    myRating: 'Ma cote',
    allHidden: 'Vous avez choisi de ne voir aucune cote.',
    account: 'Modifier ce choix',
    how: 'Comment la cote est calculée',
    howPoints:
      'Votre cote monte quand vous prenez moins de points que prévu face à ces adversaires. Chaque point compte, pas seulement la victoire.',
    howScale:
      'Tout le monde part de {first}. Les robots ne bougent jamais\u00a0: Facile vaut {easy}, Normal {normal} et Expert {expert}.',
    howListed:
      'Pour figurer ici, votre cote ne doit plus être provisoire, et {games} de vos {outOf} dernières parties classées doivent réunir au moins {others} autres personnes.',
    howLeaving:
      'Toute manche où un robot ou la pendule joue pour vous ne peut que faire baisser votre cote. Si vous partez, la partie ne vous rapporte rien, et vous devez attendre sa fin pour en jouer une autre classée.',
    isRated: 'Cette partie est classée.',
    seatsDrawn: 'Les places sont tirées au sort au départ.',
    noPause: 'Elle ne peut être ni mise en pause ni écourtée.',

    hideMine: 'Cacher ma cote aux autres, et ne pas figurer au classement',
    hideAll: 'Ne me montrer aucune cote, pas même la mienne',
    stillCounts: 'Vos parties classées comptent dans tous les cas.',
  },
});

/** A rating is written like a year, with no separator between the thousands. */
export const whole = (value: number): string => String(Math.round(value));
