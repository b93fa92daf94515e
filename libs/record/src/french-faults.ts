import { type Card, END_AT_POINTS, rankOf, ROUNDS, SEAT_COUNT, suitOf } from '@papayoo/engine';
import type { FaultWords } from './fault-facts';
import { FRENCH_SUITS, inFrench } from './french';

const named = (card: Card) =>
  suitOf(card) === 'PAYOO' ? `Payoo ${rankOf(card)}` : `${rankOf(card)} de ${FRENCH_SUITS[suitOf(card)]}`;
const cards = (count: number) => `${count} carte${count > 1 ? 's' : ''}`;

/** The cause, then the remedy, with the French keywords. */
export const FRENCH_FAULTS: FaultWords = {
  TOO_LARGE: () => 'le texte dépasse 1 Mo, bien plus qu’une feuille de partie. Donnez une seule partie à la fois',
  BAD_ENCODING: ({ encoding }) =>
    `le fichier n’est pas en ${encoding} valide, il est donc abîmé ou enregistré dans un autre format ou encodage, comme ANSI. Ouvrez-le dans un éditeur de texte, faites « Enregistrer sous » et choisissez le texte brut en UTF-8`,
  NOT_TEXT: () => 'ce n’est pas du texte, ou son encodage est abîmé. Enregistrez-le en texte brut UTF-8',
  NO_SEATS: () =>
    'aucune ligne ne nomme un joueur : ce n’est pas une feuille de partie. Commencez par « Joueur 1 : NOM »',
  LINE_TOO_LONG: () => 'la ligne est trop longue. Écrivez chaque joueur, chaque main et chaque pli sur sa propre ligne',
  UNKNOWN_LINE: ({ text }) =>
    `« ${text} » ne commence par aucun mot-clé (Joueur, Passe, Manches, Manche, Donneur, Main, Écart, Dé, Pli). ` +
    'Corrigez-la, ou mettez # devant une remarque',
  BAD_FORM: ({ text, example }) => `« ${text} » est illisible. Suivez le modèle « ${inFrench(example)} »`,
  REPEATED_LINE: ({ firstLine }) => `la ligne ${firstLine} le dit déjà. Retirez l’une des deux, ou corrigez son numéro`,
  HEADER_IN_ROUND: () =>
    'cette ligne concerne toute la partie. Placez-la avant « Manche 1 », et donnez une seule partie',
  OUTSIDE_ROUND: () =>
    'cette ligne appartient à une manche, et aucune n’a commencé. Mettez les joueurs et « Manche 1 » avant',
  AFTER_TRICK: () =>
    'cette ligne vient après un pli. Placez-la avant les plis, ou commencez la manche suivante avant elle',
  BAD_NAME: () => 'le nom est vide ou contient un caractère de contrôle. Écrivez un nom après les deux-points',
  UNCLOSED_QUOTE: () => 'le nom ouvre un guillemet sans le fermer. Mettez tout le nom entre guillemets',
  MISSING_SEAT: ({ seat }) => `il n’y a pas de joueur ${seat}. Numérotez les joueurs à partir de 1, sans trou`,
  SEAT_COUNT: ({ count }) =>
    `la partie compte ${count} joueur${count > 1 ? 's' : ''}. Il faut de ${SEAT_COUNT.min} à ${SEAT_COUNT.max} lignes « Joueur »`,
  NO_SUCH_SEAT: ({ seat, count }) => `il n’y a pas de joueur ${seat}. Utilisez un numéro de 1 à ${count}`,
  BAD_PASSING: ({ text }) => `« ${text} » n’est pas une façon de passer. Écrivez gauche, tournante ou aucune`,
  BAD_ROUNDS: ({ text }) =>
    `« ${text} » n’est pas un nombre de manches. Écrivez-en un de ${ROUNDS.min} à ${ROUNDS.max}`,
  BAD_END: ({ text }) =>
    `« ${text} » n’est pas un total de fin de partie. Écrivez un nombre de ${END_AT_POINTS.min} à ${END_AT_POINTS.max}`,
  PAST_THE_END: ({ points }) =>
    `un total a atteint ${points} : la partie est déjà finie. Retirez cette manche, ou corrigez « Fin »`,
  BAD_REMOVED: ({ text }) => `« ${text} » ne désigne pas des cartes à retirer. Écrivez « les 1 » ou « les 7 »`,
  REMOVED_NEEDS_EIGHT: ({ count }) => `ces cartes ne se retirent pas à ${count} joueurs. Supprimez cette ligne`,
  ROUND_NUMBER: ({ found, expected }) =>
    `la manche ${found} tient la place de la manche ${expected}. Numérotez-les dans l’ordre`,
  TOO_MANY_ROUNDS: ({ rounds }) =>
    `la partie n’a que ${rounds} manche${rounds > 1 ? 's' : ''}. Augmentez « Manches », jusqu’à ${ROUNDS.max}, ou retirez celle-ci`,
  ROUND_INCOMPLETE: ({ round, tricks, expected }) =>
    `la manche ${round} n’a que ${tricks} de ses ${expected} plis. Complétez-la : seule la dernière peut s’arrêter en route`,
  MISSING_DEALER: () =>
    'la première manche n’a pas de donneur. Ajoutez « Donneur : N », le joueur qui entame le premier pli',
  WRONG_DEALER: ({ found, expected }) =>
    `le joueur ${found} donne, mais la donne passe à gauche à chaque manche. Écrivez « Donneur : ${expected} »`,
  BAD_CARD: ({ text }) =>
    `« ${text} » n’est pas une carte. Écrivez ♠, ♥, ♦ ou ♣ avec 1 à 10, ou P (Payoo) avec 1 à 20, comme 7♠ P12`,
  AMBIGUOUS_CARD: ({ text }) =>
    `« ${text} » se lit de deux façons. Sous les joueurs, ajoutez « Lettres : françaises » (P pique, C cœur, ` +
    'K carreau, T trèfle) ou « Lettres : anglaises » (S, H, D, C trèfle, P Payoo)',
  BAD_LETTERS: ({ text }) => `« ${text} » n’est pas un choix de lettres. Écrivez françaises ou anglaises`,
  UNKNOWN_PLAYER: ({ text }) =>
    `« ${text} » n’est pas le nom d’un seul des joueurs. Écrivez-le comme plus haut, ou donnez son numéro`,
  BAD_SCORES: ({ text, count }) =>
    `« ${text} » ne donne pas ${count} scores. Écrivez-en un par joueur, dans l’ordre ou après son nom`,
  WRONG_SCORES: ({ found, expected }) =>
    `les scores notés sont ${found.join(', ')}, mais les cartes donnent ${expected.join(', ')}. ` +
    'Vérifiez-les, puis le donneur, le dé et l’ordre des cartes',
  REMOVED_CARD: ({ card }) =>
    `le ${named(card)} n’est pas dans le jeu à cette table. Vérifiez la carte et le nombre de joueurs`,
  REPEATED_CARD: ({ card, firstLine }) =>
    `le ${named(card)} figure déjà à la ligne ${firstLine}. Corrigez l’un des deux`,
  HAND_SIZE: ({ seat, found, expected }) =>
    `le joueur ${seat} a ${cards(found)}. Écrivez les ${expected} de sa donne, sur une seule ligne`,
  MISSING_HAND: ({ seat }) =>
    `le joueur ${seat} n’a pas de main. Ajoutez « Main ${seat} : » plus haut. ` +
    'Seule une manche complète et sans écart (« Passe : aucune ») peut s’en passer',
  HANDS_NEEDED: ({ tricks, expected }) =>
    `la manche s’arrête après ${tricks} de ses ${expected} plis, qui ne donnent donc pas les mains. ` +
    'Complétez-la, ou ajoutez les lignes « Main »',
  NO_PASSING: ({ round }) =>
    `la manche ${round} se joue sans écart. Retirez ses lignes « Écart », ou corrigez « Passe »`,
  PASS_SIZE: ({ seat, found, expected }) =>
    `le joueur ${seat} passe ${cards(found)}. Écrivez-en exactement ${expected}`,
  PASS_NOT_HELD: ({ seat, card }) =>
    `le joueur ${seat} passe le ${named(card)}, qu’il n’a pas reçu à la donne. Prenez les cartes dans sa ligne « Main »`,
  MISSING_PASS: ({ seat }) =>
    `le joueur ${seat} n’a pas fait son écart. Ajoutez « Écart ${seat} : » plus haut, ou « Passe : aucune » s’il n’y en avait pas`,
  BAD_DIE: ({ text }) => `« ${text} » n’est pas une face du dé. Écrivez pique, cœur, carreau ou trèfle, ou ♠ ♥ ♦ ♣`,
  AMBIGUOUS_DIE: ({ text }) =>
    `après « Dé », « ${text} » peut désigner plusieurs couleurs. Écrivez son nom ou son symbole (♠ ♥ ♦ ♣)`,
  MISSING_DIE: () => 'le dé n’a pas été lancé. Ajoutez « Dé : » et sa couleur avant le premier pli',
  NO_DIE: () => 'on ne lance pas le dé quand les 7 sont retirés. Supprimez cette ligne, ou corrigez « Retirées »',
  TRICK_NUMBER: ({ found, expected }) =>
    `le pli ${found} tient la place du pli ${expected}. Ajoutez le pli manquant, ou corrigez le numéro`,
  TRICK_SIZE: ({ found, expected }) =>
    `le pli compte ${cards(found)}. Écrivez-en ${expected}, une par joueur : seul le tout dernier pli peut être incomplet`,
  TOO_MANY_TRICKS: ({ expected }) =>
    `une manche n’a que ${expected} plis. Retirez celui-ci, ou commencez la manche suivante`,
  NOT_HELD: ({ seat, card, holder, leader }) =>
    `le joueur ${seat} joue le ${named(card)}, que détient le joueur ${holder}. ` +
    `Écrivez les cartes dans l’ordre du jeu, à partir du joueur ${leader}, qui entame`,
  MUST_FOLLOW: ({ seat, card, suit, playable }) =>
    `le joueur ${seat} joue le ${named(card)} alors qu’il a du ${FRENCH_SUITS[suit]} et doit fournir. ` +
    `Il pouvait jouer ${inFrench(playable.join(' '))}`,
};
