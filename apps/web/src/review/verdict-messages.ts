import { defineMessages } from '../language';

export const verdictMessages = defineMessages({
  en: {
    BLUNDER: 'Blunder',
    MISTAKE: 'Mistake',
    INACCURACY: 'Inaccuracy',
    UNCLEAR: 'Unclear',
    BEST: 'Best move',
    GOOD: 'Good move',
    FORCED: 'No choice',
    EQUIVALENT: 'No real choice',
    NOT_GRADED: 'Not graded',
    aboutFault: '{better} instead of {played} would have saved {name} about {points} points.',
    aboutPassFault: 'Passing {better} would have saved {name} about {points} points.',
    aboutUNCLEAR: '{name} might have done better with {better} than {played}, but it is too close to call.',
    aboutBEST: '{name} could do no better than {played}.',
    aboutGOOD: '{name} chose {played}, which is nearly as good as {better}.',
    aboutFORCED: '{played} was the only card that {name} could play.',
    aboutEQUIVALENT: '{name} played {played}. The other cards came to the same thing.',
    aboutNOT_GRADED: 'A bot chose {played} in place of {name}.',
    PAPAYOO_RISK: 'It cuts the risk of taking the Papayoo from {from, number, percent} to {to, number, percent}.',
    COSTLY_TRICK: 'This trick then costs about {to, plural, one {# point} other {# points}}, not {from, number}.',
    DUCKED_TRICK:
      'It pays more for this trick, but later ones cost about {to, plural, one {# point} other {# points}}, not {from, number}.',
    KEPT_HIGH_CARD:
      'It sheds a high card, {card}: tricks in {suit} then cost about {to, plural, one {# point} other {# points}}, not {from, number}.',
    MISSED_VOID:
      'With no {suit} left, cards can be thrown away: later tricks cost about {to, plural, one {# point} other {# points}}, not {from, number}.',
    SPENT_LOW_CARD:
      'It keeps {card} to duck with: tricks in {suit} then cost about {to, plural, one {# point} other {# points}}, not {from, number}.',
    TOOK_LEAD:
      'It is less likely to win this trick. Having to lead then costs about {to, plural, one {# point} other {# points}}, not {from, number}.',
    GAVE_UP_LEAD:
      'It is likelier to win this trick, and so the lead: later tricks cost about {to, plural, one {# point} other {# points}}, not {from, number}.',
    SPENT_EXIT:
      'It keeps {card} to lose the lead with. Having to lead then costs about {to, plural, one {# point} other {# points}}, not {from, number}.',
    KEPT_SUIT_LONG:
      'It shortens {suit}, so more cards can be thrown away: later tricks cost about {to, plural, one {# point} other {# points}}, not {from, number}.',
    LATER_TRICKS:
      'Later tricks in {suit} then cost about {to, plural, one {# point} other {# points}}, not {from, number}.',
    UNEXPLAINED: 'The review found no single reason for it.',
    figures: 'The figures',
    sum: 'How the loss adds up',
    papayooPart: 'The risk of taking the Papayoo',
    suitPart: 'Later tricks of that suit',
    leadPart: 'Later tricks that this player leads',
    roundPart: 'The rest of the round',
    otherPart: 'Everything else',
    trickPart: 'This trick',
    laterPart: 'Later tricks',
    loss: 'Loss',
    card: 'Card',
    ecart: 'Écart',
    expected: 'Points to come',
    played: 'played',
    best: 'best',
    figure: '{points, number, ::.0}',
    signed: '{points, number, ::.0 sign-except-zero}',
    lossFigure: '+{points, number, ::.0} ±{margin, number, ::.0}',
    method:
      'Each choice was played out on 72 to 1,536 deals that fit what this player knew, with more where the verdict was in doubt. ± is the 95% margin of that sampling.',
    noEvidence:
      'These figures are estimates. Good players often agree with the bot: agreement is no evidence of cheating.',
  },
  fr: {
    BLUNDER: 'Gaffe',
    MISTAKE: 'Erreur',
    INACCURACY: 'Imprécision',
    UNCLEAR: 'Incertain',
    BEST: 'Meilleur coup',
    GOOD: 'Bon coup',
    FORCED: 'Coup forcé',
    EQUIVALENT: 'Choix indifférent',
    NOT_GRADED: 'Non noté',
    aboutFault: 'Avec {better} au lieu de {played}, {name} évitait environ {points} points.',
    aboutPassFault: 'En passant {better}, {name} évitait environ {points} points.',
    aboutUNCLEAR: '{name} aurait peut-être mieux fait avec {better} qu’avec {played}, mais rien n’est sûr.',
    aboutBEST: '{name} ne pouvait pas faire mieux que {played}.',
    aboutGOOD: '{name} a choisi {played}, presque aussi bien que {better}.',
    aboutFORCED: '{name} ne pouvait jouer que {played}.',
    aboutEQUIVALENT: '{name} a joué {played}. Les autres cartes revenaient au même.',
    aboutNOT_GRADED: 'Un robot a choisi {played} pour {name}.',
    PAPAYOO_RISK: 'Le risque de prendre le Papayoo tombe de {from, number, percent} à {to, number, percent}.',
    COSTLY_TRICK: 'Ce pli coûte alors environ {to, plural, one {# point} other {# points}} au lieu de {from, number}.',
    DUCKED_TRICK:
      'On paie ce pli plus cher, mais la suite coûte environ {to, plural, one {# point} other {# points}} au lieu de {from, number}.',
    KEPT_HIGH_CARD:
      'On se défait d’une grosse carte, {card} : les plis à {suit} coûtent environ {to, plural, one {# point} other {# points}} au lieu de {from, number}.',
    MISSED_VOID:
      'Sans {suit} en main, on peut se défausser : la suite coûte environ {to, plural, one {# point} other {# points}} au lieu de {from, number}.',
    SPENT_LOW_CARD:
      'On garde {card} pour passer dessous : les plis à {suit} coûtent environ {to, plural, one {# point} other {# points}} au lieu de {from, number}.',
    TOOK_LEAD:
      'On prend moins souvent ce pli. Devoir entamer coûte alors environ {to, plural, one {# point} other {# points}} au lieu de {from, number}.',
    GAVE_UP_LEAD:
      'On prend plus souvent ce pli, et donc la main : la suite coûte environ {to, plural, one {# point} other {# points}} au lieu de {from, number}.',
    SPENT_EXIT:
      'On garde {card} pour rendre la main. Devoir entamer coûte alors environ {to, plural, one {# point} other {# points}} au lieu de {from, number}.',
    KEPT_SUIT_LONG:
      'Plus court à {suit}, on se défausse davantage : la suite coûte environ {to, plural, one {# point} other {# points}} au lieu de {from, number}.',
    LATER_TRICKS:
      'Les plis suivants à {suit} coûtent alors environ {to, plural, one {# point} other {# points}} au lieu de {from, number}.',
    UNEXPLAINED: 'L’analyse n’y trouve pas de raison précise.',
    figures: 'Les chiffres',
    sum: 'D’où vient la perte',
    papayooPart: 'Le risque de prendre le Papayoo',
    suitPart: 'Les plis suivants de cette couleur',
    leadPart: 'Les plis que ce joueur entame ensuite',
    roundPart: 'Le reste de la manche',
    otherPart: 'Tout le reste',
    trickPart: 'Ce pli',
    laterPart: 'Les plis suivants',
    loss: 'Perte',
    card: 'Carte',
    ecart: 'Écart',
    expected: 'Points à venir',
    played: 'joué',
    best: 'meilleur',
    figure: '{points, number, ::.0}',
    signed: '{points, number, ::.0 sign-except-zero}',
    lossFigure: '+{points, number, ::.0} ±{margin, number, ::.0}',
    method:
      'Chaque choix a été joué jusqu’au bout sur 72 à 1 536 donnes compatibles avec ce que ce joueur savait, davantage en cas de doute. ± est la marge à 95 % de ce tirage.',
    noEvidence:
      'Ces chiffres sont des estimations. Les bons joueurs jouent souvent comme le robot : ce n’est en rien une preuve de triche.',
  },
});
