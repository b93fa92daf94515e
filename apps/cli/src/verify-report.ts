import { type Check, CHECKS, type Outcome, type Report } from '@papayoo/proof';
import { printable } from './input';

const OUTCOMES: Readonly<Record<Outcome, string>> = {
  PASSED: 'passed',
  FAILED: 'FAILED',
  UNPROVED: 'UNPROVED',
  NOT_CHECKED: 'not checked',
};

function subjectsOf({ counts, kept }: Report): Record<Check, string> {
  const signed = kept.receipts.filter((receipt) => receipt.signed).length;
  const given = [
    ...(kept.commitment === null ? [] : ['the commitment']),
    ...(kept.entropy.length > 0 ? ['entropy'] : []),
    ...(kept.receipts.length > 0 ? [`receipts (${kept.receipts.length}, of which ${signed} signed)`] : []),
  ];
  return {
    FILE: "the file's form",
    COMMITMENT: 'the secret against its commitment',
    DEALS: `deals against the secret and the entropy (${counts.deals})`,
    ROLLS: `die rolls against the same (${counts.rolls})`,
    MOVES: `moves against the rules (${counts.moves})`,
    SCORES: 'tricks, scores and winners',
    CHAIN: `the hash chain (${counts.events} sound events)`,
    SEAL: 'the signature over the last hash',
    KEPT: `what you kept: ${given.join(', ')}`,
  };
}

function headline({ verdict, origin, gameId, firstBadSeq }: Report): string {
  if (verdict === 'FAILED') return firstBadSeq === null ? 'FAILED' : `FAILED: the first bad seq is ${firstBadSeq}.`;
  if (verdict === 'PROVED') return `VERIFIED: game ${gameId ?? ''} passes every check.`;
  const kind = origin === 'IMPORTED' ? 'was imported from a record, which anyone can write' : 'is a practice game';
  return `UNPROVED: game ${gameId ?? ''} ${kind}. It keeps the rules, but nothing vouches for its deal.`;
}

function keyLines({ key }: Report): string[] {
  if (!key) return [];
  const trust = {
    EXPECTED: 'It is a key that you expected.',
    UNEXPECTED: 'It is NOT a key that you expected.',
    FILE_ONLY:
      'That key was taken from the file itself, which proves less: a forger can sign with a key of their own.\n' +
      "Give the server's public key with --key to check who signed.",
  }[key.trust];
  return ['', `Signed by key ${key.keyId} (public key ${key.publicKey}).`, trust];
}

function seatLines({ seats }: Report): string[] {
  const lines = seats.map(({ seat, playerId, name, bot }) => {
    return `  ${seat}. ${playerId}${bot ? ' (bot)' : ''}${name === null ? '' : `  "${printable(name.slice(0, 80))}"`}`;
  });
  return lines.length === 0 ? [] : ['', 'Seats (the ids are in the chain; the names are not proved):', ...lines];
}

function entropyLines({ origin, seats, seatsWithoutEntropy: without, lastEntropyBy }: Report): string[] {
  if (origin !== 'PLAYED' || seats.length === 0) return [];
  const last = seats.find(({ playerId }) => playerId === lastEntropyBy);
  const who = last ? `seat ${last.seat}` : `${lastEntropyBy ?? ''}, who then left`;
  return [
    without.length === 0 ? 'Every seat added entropy.' : `Seats that added no entropy: ${without.join(', ')}.`,
    lastEntropyBy === null
      ? 'Nobody added any, so the server alone chose the deals.'
      : `The last came from ${who}. The server could steer the deals only with that player's help.`,
  ];
}

export function describeReport(report: Report): string {
  const subjects = subjectsOf(report);
  const shown = CHECKS.filter((check) => check !== 'KEPT' || report.checks.KEPT !== 'NOT_CHECKED');
  const checks = shown.map((check) => `  ${OUTCOMES[report.checks[check]].padEnd(12)}${subjects[check]}`);
  const body =
    report.checks.FILE === 'FAILED'
      ? []
      : ['', ...checks, ...keyLines(report), ...seatLines(report), ...entropyLines(report)];
  return [headline(report), ...body].join('\n');
}
