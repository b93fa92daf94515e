// Only getRandomValues is there on plain HTTP, which is how friends on one network reach the server.

function randomHex(bytes: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );
}

export const randomId = (): string => randomHex(16);

/** A player's contribution to a game's deals. */
export const randomEntropy = (): string => randomHex(32);
