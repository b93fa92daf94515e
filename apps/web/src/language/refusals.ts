import { ApiError } from '../api/error';
import { defineMessages, type Text, useText } from './text';

/** By a refusal's `reason`, its `limit` or its `code`. */
export const messages = defineMessages({
  en: {
    UNKNOWN: 'Something went wrong. Please try again.',
    UNREACHABLE: 'The server cannot be reached. Check your connection.',
    UNAVAILABLE: 'The service is briefly unavailable. Try again in a moment.',
    UNAUTHENTICATED: 'Sign in first.',
    FORBIDDEN: 'You are not allowed to do that.',
    NOT_FOUND: 'That does not exist, or you may not see it.',
    BAD_USER_INPUT: 'That was not accepted. Check what you entered.',
    GAME_FULL: 'This table is full.',
    ALREADY_SEATED: 'You already have a seat at this table.',
    WRONG_PHASE: 'That cannot be done at this point of the game.',
    NOT_YOUR_TURN: 'It is not your turn.',
    CARD_NOT_IN_HAND: 'That card is not in your hand.',
    MUST_FOLLOW_SUIT: 'You must follow the suit that was led.',
    WRONG_PASS_COUNT: 'That is not the right number of cards to pass.',
    ALREADY_PASSED: 'You have already passed your cards.',
    STALE: 'Things have moved on in the meantime. Look again, then retry.',
    COMMAND_ID_REUSED: 'That action was mixed up with an earlier one. Try it again.',
    LIMIT_EXCEEDED: 'That goes past one of this server’s limits.',
    RATE_LIMITED: 'Too many attempts. Try again in {seconds, plural, one {# second} other {# seconds}}.',
    GAME_CORRUPT: 'This game’s log is damaged. Tell whoever runs this server.',
    INVALID_TOKEN: 'Your session has ended. Sign in again.',
    INVITATION_NEEDED: 'This server is by invitation only. Open the link you were sent, or sign in.',
    WRONG_SIGN_IN: 'That handle and password do not match.',
    WRONG_PASSWORD: 'That is not your current password.',
    PASSWORD_TOO_SHORT: 'A password needs at least {min} characters.',
    BAD_HANDLE: 'A handle is letters and digits, with _ . or - allowed after the first, and no spaces.',
    HANDLE_TAKEN: 'That handle is taken. Choose another.',
    LINK_SPENT: 'This link has been used or has expired. Ask for a new one.',
    SUSPENDED: 'Your account is suspended, so you cannot do that for now.',
    ROLE_NEEDED: 'That is for this server’s moderators or admins.',
    SITS_IN_GAME: 'You played in this game, so another moderator must handle it.',
    TOO_LONG: 'That is too long. The limit is {max} characters.',
    openGames: 'You already have {max} games going. Finish or leave one first.',
    openDisputes: 'You already have {max} open disputes. Wait for a ruling first.',
    apiTokens: 'You already have {max} API tokens. Revoke one first.',
    chatInGame: 'This table’s chat is full.',
    queuedReviews: 'Too many reviews are waiting. Try again in a few minutes.',
    recordBytes: 'That file is too large. The limit is 1 MB.',
  },
  fr: {
    UNKNOWN: 'Une erreur est survenue. Veuillez réessayer.',
    UNREACHABLE: 'Le serveur est injoignable. Vérifiez votre connexion.',
    UNAVAILABLE: 'Le service est momentanément indisponible. Réessayez dans un instant.',
    UNAUTHENTICATED: 'Connectez-vous d’abord.',
    FORBIDDEN: 'Vous n’avez pas le droit de faire cela.',
    NOT_FOUND: 'Cela n’existe pas, ou vous n’y avez pas accès.',
    BAD_USER_INPUT: 'La demande a été refusée. Vérifiez votre saisie.',
    GAME_FULL: 'Cette table est complète.',
    ALREADY_SEATED: 'Vous avez déjà une place à cette table.',
    WRONG_PHASE: 'Ce n’est pas possible à ce moment de la partie.',
    NOT_YOUR_TURN: 'Ce n’est pas votre tour.',
    CARD_NOT_IN_HAND: 'Cette carte n’est pas dans votre main.',
    MUST_FOLLOW_SUIT: 'Vous devez fournir la couleur demandée.',
    WRONG_PASS_COUNT: 'Votre écart n’a pas le bon nombre de cartes.',
    ALREADY_PASSED: 'Vous avez déjà fait votre écart.',
    STALE: 'La situation a changé entre-temps. Vérifiez, puis réessayez.',
    COMMAND_ID_REUSED: 'Cette action a été confondue avec une précédente. Réessayez.',
    LIMIT_EXCEEDED: 'Cela dépasse une limite de ce serveur.',
    RATE_LIMITED: 'Trop de tentatives. Réessayez dans {seconds, plural, one {# seconde} other {# secondes}}.',
    GAME_CORRUPT: 'Le journal de cette partie est endommagé. Prévenez la personne qui gère ce serveur.',
    INVALID_TOKEN: 'Votre session a pris fin. Reconnectez-vous.',
    INVITATION_NEEDED: 'Ce serveur est sur invitation. Ouvrez le lien que vous avez reçu, ou connectez-vous.',
    WRONG_SIGN_IN: 'Cet identifiant et ce mot de passe ne correspondent pas.',
    WRONG_PASSWORD: 'Ce n’est pas votre mot de passe actuel.',
    PASSWORD_TOO_SHORT: 'Un mot de passe compte au moins {min} caractères.',
    BAD_HANDLE: 'Un identifiant se compose de lettres et de chiffres, avec _ . ou - après le premier, sans espace.',
    HANDLE_TAKEN: 'Cet identifiant est déjà pris. Choisissez-en un autre.',
    LINK_SPENT: 'Ce lien a déjà servi ou a expiré. Demandez-en un nouveau.',
    SUSPENDED: 'Votre compte est suspendu : vous ne pouvez pas faire cela pour le moment.',
    ROLE_NEEDED: 'C’est réservé à la modération ou aux admins de ce serveur.',
    SITS_IN_GAME: 'Vous avez joué cette partie : un autre modérateur doit s’en occuper.',
    TOO_LONG: 'C’est trop long. La limite est de {max} caractères.',
    openGames: 'Vous avez déjà {max} parties en cours. Terminez-en ou quittez-en une.',
    openDisputes: 'Vous avez déjà {max} litiges ouverts. Attendez une décision.',
    apiTokens: 'Vous avez déjà {max} jetons d’API. Révoquez-en un d’abord.',
    chatInGame: 'La discussion de cette table est pleine.',
    queuedReviews: 'Trop d’analyses sont en attente. Réessayez dans quelques minutes.',
    recordBytes: 'Ce fichier est trop gros. La limite est de 1 Mo.',
  },
});

type Key = keyof typeof messages.en;

/** These say too little alone, so the server's own sentence is shown beside them. */
const VAGUE: readonly Key[] = ['UNKNOWN', 'FORBIDDEN', 'BAD_USER_INPUT', 'LIMIT_EXCEEDED'];

function keyOf({ code, reason, extensions }: ApiError): Key {
  if (code === 'UNAUTHENTICATED' && reason === 'WRONG_PASSWORD') return 'WRONG_SIGN_IN';
  if (code === 'BAD_USER_INPUT' && reason === null && 'limit' in extensions && 'max' in extensions) return 'TOO_LONG';
  const candidates = [reason, code === 'LIMIT_EXCEEDED' && extensions.limit, code];
  return candidates.find((key): key is Key => typeof key === 'string' && Object.hasOwn(messages.en, key)) ?? 'UNKNOWN';
}

/** `detail` is the server's own sentence, in English. */
export function wordError(t: Text<Key>, error: unknown): { text: string; detail: string | null } {
  if (!(error instanceof ApiError)) return { text: t('UNKNOWN'), detail: null };
  const key = keyOf(error);
  const { min, max, retryAfterMs } = error.extensions;
  const text = t(key, { min: Number(min), max: Number(max), seconds: Math.ceil(Number(retryAfterMs ?? 1) / 1000) });
  return { text, detail: VAGUE.includes(key) ? error.message : null };
}

/** Words any error in the reader's language. */
export function useErrorText(): (error: unknown) => string {
  const t = useText(messages);
  return (error) => wordError(t, error).text;
}
