/** Bytes 0x80 to 0x9F. Some releases of Node read this encoding as Latin-1, which loses œ and the curly quotes. */
const WINDOWS_1252 = '€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ';

function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no mark, every other byte of the keywords and cards is zero.
  const start = bytes.subarray(0, 4000);
  const zeros = (side: number) => start.filter((byte, index) => byte === 0 && index % 2 === side).length;
  if (zeros(1) > start.length / 4) return 'utf-16le';
  return zeros(0) > start.length / 4 ? 'utf-16be' : null;
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** Reads UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark. A damaged byte becomes U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  const utf8 = new TextDecoder().decode(bytes);
  // A file with a mark, or with sound accents or suits in it, is damaged UTF-8, and another reading would garble it.
  const marked = bytes[0] === 0xef && bytes[1] === 0xbb;
  if (marked || isUtf8(bytes) || /[\u00C0-\u00FF♠♥♦♣]/.test(utf8)) return utf8;
  return Array.from(bytes, (byte) => WINDOWS_1252[byte - 0x80] ?? String.fromCharCode(byte)).join('');
}
