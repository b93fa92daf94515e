let file: string | undefined;
let servers = 0;

/** For Vitest's set-up of each test file. */
export function startSeeds(testFile: string): void {
  [file, servers] = [testFile, 0];
}

/**
 * The seed of a file's next server. No two are alike, since servers that share data must not draw the same ids.
 * Outside Vitest there is none.
 */
export const nextSeed = (): string | undefined => file && `${file} ${++servers}`;
