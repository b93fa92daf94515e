export interface Outline {
  /** The first name that one object holds twice. JSON.parse keeps the last, where a person reads the first. */
  readonly repeated: { readonly field: string; readonly seq: number | null } | null;
  /** If the text stops inside `events`: how many of them are whole. */
  readonly cutAfter: number | null;
}

interface Level {
  readonly names: Set<string>;
  name: string;
}

/** Where the string that opens at `start` closes. */
function endOfString(text: string, start: number): number {
  let end = start + 1;
  while (end < text.length && text[end] !== '"') end += text[end] === '\\' ? 2 : 1;
  return end;
}

function unescaped(name: string): string {
  try {
    return name.includes('\\') ? String(JSON.parse(`"${name}"`)) : name;
  } catch {
    return name;
  }
}

/** No evidence file goes deeper than a card in a hand in an event's data. */
const DEEPEST = 8;

/** Finds what JSON.parse does not tell about an evidence file's text, whether or not it parses. */
export function outlineOf(text: string): Outline {
  const levels: Level[] = [];
  let depth = 0;
  let events = 0;
  let lastString = '';
  const inEvents = () => depth >= 2 && levels[0]?.name === 'events';

  for (let at = 0; at < text.length; at++) {
    const sign = text[at];
    const level = depth <= DEEPEST ? levels[depth - 1] : undefined;
    if (sign === '"') {
      const end = endOfString(text, at);
      lastString = text.slice(at + 1, end);
      at = end;
    } else if (sign === '{' || sign === '[') {
      if (depth < DEEPEST) levels[depth] = { names: new Set(), name: '' };
      depth++;
    } else if (sign === '}' || sign === ']') {
      depth = Math.max(0, depth - 1);
      if (depth === 2 && inEvents()) events++;
    } else if (sign === ':' && level) {
      const field = unescaped(lastString);
      if (level.names.has(field)) return { repeated: { field, seq: inEvents() ? events + 1 : null }, cutAfter: null };
      level.names.add(field);
      level.name = field;
    }
  }
  return { repeated: null, cutAfter: inEvents() ? events : null };
}
