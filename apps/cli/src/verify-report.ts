import { TRAITS } from '@papayoo/engine';
import {
  type Assurance,
  assuranceOf,
  type Check,
  CHECKS,
  type KnownNames,
  misnamedSeats,
  type Outcome,
  type Report,
  whyUnproved,
} from '@papayoo/proof';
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
    SCORES: `tricks, scores and winners (${counts.tricks} tricks)`,
    CHAIN: `the hash chain (${counts.events} sound events)`,
    SEAL: 'the signature over the last hash',
    KEPT: `what you kept: ${given.join(', ')}`,
  };
}

const soundHeadlines = (game: string, signer: string): Record<Assurance, string> => ({
  SIGNER_UNCHECKED: `CONSISTENT, SIGNER NOT CHECKED: ${game} agrees with itself, as a careful forgery would.`,
  NAMES_UNCHECKED: `VERIFIED, NAMES NOT CHECKED: ${game} passes every check, and is signed by ${signer}.`,
  NAMES_DIFFER: `SIGNED, BUT THE NAMES DIFFER: the play of ${game} is signed by ${signer}. See the seats below.`,
  NOTHING_PLAYED: `SIGNED, BUT NOTHING WAS PLAYED: ${game} ended before any trick was won. It is signed by ${signer}.`,
  DEALS_UNPROVED: `SIGNED, BUT THE DEALS ARE UNPROVED: no player's entropy went into ${game}, so the server could have chosen its deals. It keeps the rules, and is signed by ${signer}.`,
  WHOLE: `VERIFIED: ${game} passes every check, and is signed by ${signer}.`,
});

const UNPROVED = {
  IMPORTED: 'was imported from a record, which anyone can write',
  PRACTICE: 'is a practice game',
  SET_UNRELEASED: 'has the deals of a set whose secret is not in this file (export it again once the set has closed)',
};

function headline(report: Report, signer: string, names: KnownNames | null): string {
  const { verdict, gameId, firstBadSeq } = report;
  if (verdict === 'FAILED') return firstBadSeq === null ? 'FAILED' : `FAILED: the first bad seq is ${firstBadSeq}.`;
  if (verdict === 'PROVED') return soundHeadlines(`game ${gameId ?? ''}`, signer)[assuranceOf(report, names)];
  const kind = UNPROVED[whyUnproved(report)];
  return `UNPROVED: game ${gameId ?? ''} ${kind}. It keeps the rules, but nothing vouches for its deal.`;
}

function keyLines({ key }: Report): string[] {
  if (!key) return [];
  const trust = {
    EXPECTED: 'It is a key that you expected.',
    UNEXPECTED: 'It is NOT a key that you expected.',
    FILE_ONLY:
      'That key was taken from the file itself, which proves less: a forger can sign with a key of their own.\n' +
      "Give the server's address with --url, or its public key with --key, to check who signed.",
  }[key.trust];
  return ['', `Signed by key ${key.keyId} (public key ${key.publicKey}).`, trust];
}

const quoted = (name: string) => `"${printable(name.slice(0, 80))}"`;

function seatLines(report: Report, names: KnownNames | null): string[] {
  const misnamed = names ? misnamedSeats(report, names) : [];
  const lines = report.seats.map(({ seat, playerId, name, bot }) => {
    const other = misnamed.find((each) => each.seat === seat);
    const doubt = other && (other.known === null ? 'unknown to the server' : `the server says ${quoted(other.known)}`);
    const note = names ? doubt : 'unproved';
    return `  ${seat}. ${playerId}${bot ? ' (bot)' : ''}${name === null ? '' : `  ${quoted(name)}${note ? ` (${note})` : ''}`}`;
  });
  const about = names ? "the names are compared with the server's of today" : 'the names are not proved';
  return lines.length === 0 ? [] : ['', `Seats (the ids are in the chain; ${about}):`, ...lines];
}

function entropyLines(report: Report): string[] {
  const { verdict, origin, set, seats, seatsWithoutEntropy: without, lastEntropyBy } = report;
  if (origin === null || !TRAITS[origin].contested || seats.length === 0) return [];
  if (verdict === 'FAILED') return ['Who added entropy is not checked in a game that fails.'];
  if (set)
    return [
      `The deals are those of set ${set.setId}. No player's entropy went into them, so the server could have chosen them.`,
    ];
  const last = seats.find(({ playerId }) => playerId === lastEntropyBy);
  const who = last ? `seat ${last.seat}` : `${lastEntropyBy ?? ''}, who then left`;
  return [
    without.length === 0 ? 'Every seat added entropy.' : `Seats that added no entropy: ${without.join(', ')}.`,
    lastEntropyBy === null
      ? 'Nobody added any, so the server alone chose the deals.'
      : `The last came from ${who}. The server could steer the deals only with that player's help.`,
  ];
}

export function describeReport(report: Report, signer: string, names: KnownNames | null): string {
  const subjects = subjectsOf(report);
  const shown = CHECKS.filter((check) => check !== 'KEPT' || report.checks.KEPT !== 'NOT_CHECKED');
  const checks = shown.map((check) => `  ${OUTCOMES[report.checks[check]].padEnd(12)}${subjects[check]}`);
  const body =
    report.checks.FILE === 'FAILED'
      ? []
      : ['', ...checks, ...keyLines(report), ...seatLines(report, names), ...entropyLines(report)];
  return [headline(report, signer, names), ...body].join('\n');
}
