import { TEXT_LIMITS } from './limits';
import { badInput, type RefusalReason } from './refusal';

type TextKind = keyof typeof TEXT_LIMITS;

/** The field that holds a text. One item of a list also has a label, by which the message calls it. */
type Place = string | { readonly field: string; readonly label: string };

function refusal(place: Place, fault: string, details: { reason: RefusalReason } | { limit: TextKind; max: number }) {
  const { field, label } = typeof place === 'string' ? { field: place, label: place } : place;
  return badInput(field, `${label} ${fault}`, details);
}

const badCharacter = (place: Place, fault: string) => refusal(place, fault, { reason: 'BAD_CHARACTER' });
const nothingVisible = (place: Place, fault: string) => refusal(place, fault, { reason: 'NOTHING_VISIBLE' });

/** PostgreSQL cannot store a NUL, and a lone surrogate has no UTF-8 form. */
export const isStorable = (text: string): boolean => !/[\0\p{Surrogate}]/u.test(text);

/** For text that programs supply, which is kept exactly as sent. */
export function checkText(kind: TextKind, text: string, place: Place = kind): string {
  if (!isStorable(text)) throw badCharacter(place, 'holds a NUL or a lone surrogate. Send well-formed text.');
  if (text === '') throw nothingVisible(place, 'is empty. Send at least one character.');
  const max = TEXT_LIMITS[kind];
  if (text.length > max && (text.length > 2 * max || Array.from(text).length > max)) {
    throw refusal(place, `is too long. The limit is ${max} characters.`, { limit: kind, max });
  }
  return text;
}

/** Not a space, a mark with nothing to sit on, or one of the symbols that are drawn as a blank. */
const VISIBLE = /[^\s\p{Z}\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800\uFFFC\u{1D159}]/u;

/** For what people write: trimmed, composed (NFC), with line breaks as \n and no other control character. */
export function cleanText(kind: TextKind, text: string, place: Place = kind): string {
  const clean = checkText(kind, text.replace(/\r\n?/g, '\n').trim().normalize('NFC'), place);
  if (/[^\P{Cc}\n\t]/u.test(clean)) throw badCharacter(place, 'holds a control character. Remove it.');
  if (!VISIBLE.test(clean)) throw nothingVisible(place, 'has nothing visible in it.');
  return clean;
}

/** For a label shown inside other text, which must not break the line or reverse what follows it. */
export function cleanLine(kind: TextKind, text: string, place: Place = kind): string {
  const clean = cleanText(kind, text, place);
  if (/[\n\t\u2028\u2029\u202A-\u202E\u2066-\u2069]/.test(clean)) {
    throw badCharacter(place, 'holds a line break, a tab or a text-direction control. Remove it.');
  }
  return clean;
}

/** One name of the list in the field `names`. */
export const cleanListedName = (name: string, index: number): string =>
  cleanLine('name', name, { field: 'names', label: `Name ${index + 1}` });
