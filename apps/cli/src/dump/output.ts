import { open, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { parseJson } from '@papayoo/proof';
import { z } from 'zod';

const progressShape = z.object({
  /** What was asked for, so that two different dumps never share a file. */
  request: z.string(),
  /** Fixed at the start, so that a dump ends however fast games do. Null for an archive that is kept up to date. */
  to: z.string().nullable(),
  after: z.string().nullable(),
  games: z.number(),
  damaged: z.array(z.string()),
  bytes: z.number(),
});

export type Progress = Omit<z.infer<typeof progressShape>, 'bytes'>;

export interface Output {
  /** Null for a dump that is only beginning. */
  readonly resumed: Progress | null;
  /** False once the reader has had enough. */
  write(text: string, progress: Progress): Promise<boolean>;
  finish(keepsPlace: boolean): Promise<void>;
}

export const standardOutput: Output = {
  resumed: null,
  write: (text) => new Promise((resolve) => process.stdout.write(text, (error) => resolve(!error))),
  finish: () => Promise.resolve(),
};

/** A file, and beside it how far the dump has come. Whatever a crash left after that point is cut off and written again. */
export async function fileOutput(path: string, request: string): Promise<Output> {
  const notePath = `${path}.progress`;
  const note = await readFile(notePath, 'utf8').catch(() => null);
  const resumed = note === null ? null : progressShape.safeParse(parseJson(note)).data;
  const afresh = `Delete it and ${notePath} to start afresh.`;
  if (resumed === undefined) throw new Error(`The progress of ${path} cannot be read. ${afresh}`);
  if (resumed && resumed.request !== request) {
    throw new Error(`${path} is an unfinished dump of ${resumed.request}. Ask for the same to finish it. ${afresh}`);
  }
  const file = await open(path, 'a');
  const { size } = await file.stat();
  let bytes = resumed?.bytes ?? 0;
  if (resumed ? size < bytes : size > 0) {
    await file.close();
    throw new Error(
      resumed
        ? `${path} is shorter than it was. ${afresh}`
        : `${path} exists already. Delete it, or give another --out.`,
    );
  }
  await file.truncate(bytes);

  async function record(progress: Progress): Promise<void> {
    await writeFile(`${notePath}.new`, JSON.stringify({ ...progress, bytes }));
    await rename(`${notePath}.new`, notePath);
  }

  return {
    resumed,
    async write(text, progress) {
      await file.appendFile(text);
      await file.datasync();
      bytes += Buffer.byteLength(text);
      await record(progress);
      return true;
    },
    async finish(keepsPlace) {
      await file.close();
      if (!keepsPlace) await rm(notePath, { force: true });
    },
  };
}
