import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { type Fault, faultOf } from './fault';
import { LINE_BREAK } from './lines';

export type Decoded = { readonly ok: true; readonly text: string } | { readonly ok: false; readonly fault: Fault };

/**
 * Reads a file in the encoding that its byte-order mark names, or else in UTF-8. `isCut` says that these are only its
 * first bytes, which may end inside a character.
 */
export function decodeText(bytes: Uint8Array, { isCut = false } = {}): Decoded {
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  try {
    return { ok: true, text: new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: isCut }) };
  } catch {
    const [sound = ''] = new TextDecoder(encoding).decode(bytes).split('\uFFFD', 1);
    const facts = { encoding: encoding === 'utf-8' ? 'UTF-8' : 'UTF-16' };
    return { ok: false, fault: faultOf({ code: 'BAD_ENCODING', line: sound.split(LINE_BREAK).length, facts }) };
  }
}
