// What a cell looks like, in French and in English.

const wordsIn = (cell: string): string[] =>
  cell
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}|\(e?s?\)/gu, '')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

const oneOf = (words: string) => new RegExp(`^(${words.trim().split(/\s+/).join('|')})$`);

const YES = oneOf('oui yes x ok vrai true');
const NO = oneOf('non no faux false');
const PERSON = oneOf(
  'joueu(r|se)s? players? participante?s? inscrite?s? entrants? attendees? membres? members? adherente?s?',
);
/** Words of a heading that do not change whose name it is. */
const FILLER = oneOf(`votre vos ton quel est what is your du de des d l la le s et and of the famille complet usage
  noms? prenoms? names? (first|last|sur|fore|full)names? first last given family full`);
/** Whose name it is, when it is surely not a player's. */
const NOT_A_PLAYER = oneOf(
  'payeur acheteur payer buyer billing club equipe team tarif ticket billet evenement event utilisateur user',
);
/** Words of a title, a total, a status or a greeting. */
const NOT_A_NAME =
  oneOf(`liste? total bonjour bonsoir salut merci cordialement hello thanks regards soiree tournoi tournament
  papayoo inscriptions? joueu(r|se)s players participante?s inscrite?s membres members noms? prenoms? names? et and
  annulee?s? absente?s? excusee?s? cancell?ed validee?s? confirmee?s? confirmed payee?s? paid attente waiting waitlist
  remplacante?s? substitutes? tables? equipes? teams? adultes? enfants? adults? children`);
const PARTICLE = oneOf('de du des d le la les van von der den di da dos del el al ben bin y');

/** Numbers, dates, telephone numbers, addresses, and yes or no. */
export const isDetail = (cell: string): boolean =>
  !/[\p{L}\p{So}]/u.test(cell) ||
  /^(\S*@\S*|https?:\S*|\d[\d\s:./,+TZh-]*(EUR|AM|PM)?)$/.test(cell) ||
  [YES, NO].some((word) => word.test(cell.toLowerCase()));

/** Two words or more, with capitals. */
export const isFullName = (cell: string): boolean => /^\p{Lu}.* \S*\p{Lu}/u.test(cell) && !isDoubtful(cell);

/** Whether it may hold more than a name: a remark, a number, a second person, or a sentence. */
export function isDoubtful(cell: string): boolean {
  const words = cell.split(' ');
  const small = words.filter((word) => /^\p{Ll}+$/u.test(word) && !PARTICLE.test(word));
  return (
    /[,;:|/&+?!@]|\s[([\-–—]|\d{4}|\d \S|\S \S+ \d|\S \p{So}/u.test(cell) ||
    words.length > 5 ||
    (words.length > 2 && small.length > 0 && (small.length < words.length || words.length > 3)) ||
    wordsIn(cell).some((word) => NOT_A_NAME.test(word))
  );
}

/** `OTHER` is the name of someone or something that may be the player, such as "Child's name". */
export type Heading = 'GIVEN' | 'NAME' | 'NICKNAME' | 'OTHER';

export function headingOf(cell: string): Heading | null {
  const words = wordsIn(cell).filter((word) => !/^\d+$/.test(word));
  const text = words.join(' ');
  if (/^(votre |your )?(pseudos?|nicknames?)$/.test(text)) return 'NICKNAME';
  const isGiven = /\b(prenoms?|(first|given|fore) ?names?)\b/.test(text);
  const isNamed = /\b(noms?|(last|sur|full)names?|last|family)\b/.test(text) || (!isGiven && /\bnames?\b/.test(text));
  if (!isGiven && !isNamed) return PERSON.test(wordsIn(cell).join(' ')) ? 'NAME' : null;
  if (words.some((word) => NOT_A_PLAYER.test(word))) return null;
  if (!words.every((word) => FILLER.test(word) || PERSON.test(word))) return 'OTHER';
  return isNamed ? 'NAME' : 'GIVEN';
}

/** Whether a cell says that its row's person is not coming, or may not be. `heading` is that of its column. */
export const saysAbsent = (cell: string, heading = ''): boolean =>
  /^(annulee?|remboursee?|refusee?|absente?|cancell?ed|refunded|declined|not attending|(liste d|en) attente|waitlist(ed)?|peut etre|maybe|invited)$/.test(
    wordsIn(cell).join(' '),
  ) ||
  (NO.test(cell.toLowerCase()) && /\b(presen|vien|venez|particip|attend|coming)/.test(wordsIn(heading).join(' ')));
