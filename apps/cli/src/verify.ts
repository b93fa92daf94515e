import { assuranceOf, MAX_EVIDENCE_BYTES, verifyEvidence } from '@papayoo/proof';
import { Command, InvalidArgumentError } from 'commander';
import { readText } from './input';
import { parseRoot } from './options';
import { readKept } from './verify-kept';
import { describeReport } from './verify-report';
import { keysAt, namesAt } from './verify-server';

interface Options {
  readonly url?: string;
  readonly key?: string[];
  readonly receipt?: string[];
  readonly commitment?: string;
  readonly entropy?: string[];
  readonly allowUnproved?: true;
  readonly json?: true;
}

export const hex = (remedy: string) => (text: string) => {
  if (/^[0-9a-f]{64}$/i.test(text.trim())) return text.trim().toLowerCase();
  throw new InvalidArgumentError(`It is not 64 hex digits. ${remedy}`);
};
export const parseKey = hex('Give a publicKey from the signingKeys query, not its keyId.');
export const another = (text: string, earlier: string[] = []) => [...earlier, text];

export function verifyCommand(): Command {
  return new Command('verify')
    .description('Check an evidence file: deals, rolls, moves, scores, hash chain and signature')
    .argument('<file>', 'the evidence file, or - for standard input')
    .option(
      '--url <url>',
      "a server's root: the game must be signed by one of its keys, and its names are compared",
      parseRoot,
    )
    .option('--key <hex>', 'a public key that you expect to have signed; repeatable', (text, earlier?: string[]) =>
      another(parseKey(text), earlier),
    )
    .option(
      '--receipt <file>',
      'a receipt that you kept, or a list of them, as a JSON file or text; repeatable',
      another,
    )
    .option('--commitment <hex>', 'the commitment that you saw as the game began', hex('Give it as GameCreated did.'))
    .option('--entropy <text>', 'entropy that you sent; repeatable', another)
    .option('--allow-unproved', 'exit with 0 for a sound imported or practice game too')
    .option('--json', 'print the report as JSON')
    .action(async (file: string, options: Options, command: Command) => {
      const text = await readText(file, MAX_EVIDENCE_BYTES);
      const kept = await Promise.all((options.receipt ?? []).map(readKept));
      const commitments = new Set([options.commitment, ...kept.map((each) => each.commitment)].filter(Boolean));
      if (commitments.size > 1) command.error('Two different commitments were given. Give one.', { exitCode: 2 });
      const { url } = options;
      // A key given by hand is the stricter wish, so the server's do not widen it.
      const keys = options.key ?? (url === undefined ? undefined : await keysAt(url));
      const { report } = verifyEvidence(text, {
        keys,
        commitment: [...commitments][0],
        entropy: [...(options.entropy ?? []), ...kept.flatMap(({ entropy }) => entropy ?? [])],
        receipts: kept.flatMap(({ receipts }) => receipts),
      });
      const isProved = report.verdict === 'PROVED';
      const names = url !== undefined && isProved ? await namesAt(url, report) : null;
      const json = { ...report, assurance: isProved ? assuranceOf(report, names) : null };
      const signer = url !== undefined && !options.key ? url : 'a key that you expected';
      process.stdout.write(`${options.json ? JSON.stringify(json, null, 2) : describeReport(report, signer, names)}\n`);
      // Later failures are mostly echoes of the first, and naming them would blur which seq is at fault.
      const first = report.failures.filter(({ seq }) => seq === null || seq === report.firstBadSeq);
      if (first.length > 0) throw new Error(first.map(({ message }) => `${message}.`).join('\n'));
      if (!isProved && !options.allowUnproved) {
        throw new Error('This game is not proved. Add --allow-unproved to accept it on its rules and chain alone.');
      }
    });
}
