import {
  assuranceOf,
  type Check,
  type Failure,
  type KnownNames,
  misnamedSeats,
  type Outcome,
  type Report,
  whyUnproved,
} from '@papayoo/proof';
import type { Ref } from 'react';
import { isolated, nameAt, type SeatNames } from '../felt';
import { useFormatter, useText } from '../language';
import { Button, Icon, type IconName } from '../ui';
import { failureMessages } from './failure-messages';
import styles from './proof.module.css';
import { reportMessages } from './report-messages';

interface VerifyReportProps {
  report: Report;
  names: SeatNames;
  /** Null unless this server has said what the players are called. */
  knownNames: KnownNames | null;
  /** This server has listed its keys, and the file's is not among them. */
  isForeign?: boolean;
  /** Where the game on the screen parts from a file that is itself sound. */
  differsAt?: number | null;
  onSeek?: ((seq: number) => void) | undefined;
  verdictRef?: Ref<HTMLDivElement>;
}

const CHECKS: readonly Check[] = ['COMMITMENT', 'DEALS', 'ROLLS', 'MOVES', 'SCORES', 'CHAIN', 'SEAL', 'KEPT'];
const COUNTED = { DEALS: 'deals', ROLLS: 'rolls', MOVES: 'moves', SCORES: 'tricks' } as const;
const isCounted = (check: Check): check is keyof typeof COUNTED => check in COUNTED;
const ICONS: Record<Outcome, IconName> = { PASSED: 'check', FAILED: 'close', UNPROVED: 'alert', NOT_CHECKED: 'more' };

/** The verifier's report in a player's words: the verdict, each check, and what is left unproved. */
export function VerifyReport({
  report,
  names,
  knownNames,
  isForeign,
  differsAt = null,
  onSeek,
  verdictRef,
}: VerifyReportProps) {
  const t = useText(reportMessages);
  const verdict = differsAt === null ? report.verdict : 'FAILED';
  const badSeq = differsAt ?? report.firstBadSeq;
  const assurance = assuranceOf(report, knownNames);
  const doubt = verdict === 'PROVED' && assurance !== 'WHOLE' ? (isForeign ? 'FOREIGN' : assurance) : null;
  const lead = doubt ?? (verdict === 'UNPROVED' ? whyUnproved(report) : verdict);
  const tone = doubt ? 'UNPROVED' : verdict;
  const misnamed = doubt === 'NAMES_DIFFER' && knownNames ? misnamedSeats(report, knownNames) : [];
  return (
    <div className={styles.report}>
      <div
        ref={verdictRef}
        className={styles.verdict}
        data-verdict={tone}
        role={verdict === 'FAILED' ? 'alert' : 'status'}
      >
        <strong>
          <Icon name={tone === 'PROVED' || tone === 'RUNNING' ? 'shield' : 'alert'} /> {t(doubt ?? verdict)}
        </strong>
        {lead !== 'FAILED' && <p>{t(`about${lead}`)}</p>}
        {misnamed.map(({ seat, name, known }) => (
          <p key={seat}>{t('misnamed', { seat, name: isolated(name), known: isolated(known ?? undefined) })}</p>
        ))}
        {differsAt !== null && <p>{t('atStep', { seq: differsAt, fault: t('otherGame') })}</p>}
        {report.failures.slice(0, 3).map((failure, index) => (
          <FailureLine key={index} failure={failure} />
        ))}
        {badSeq !== null && onSeek && (
          <Button size="small" icon="forward" onClick={() => onSeek(badSeq)}>
            {t('goTo', { seq: badSeq })}
          </Button>
        )}
      </div>
      {report.gameId !== null && (
        <ul className={styles.checks}>
          {CHECKS.map((check) => (
            <CheckLine key={check} check={check} report={report} />
          ))}
        </ul>
      )}
      {(verdict === 'PROVED' || verdict === 'RUNNING') && <Limits report={report} names={names} />}
    </div>
  );
}

function FailureLine({ failure: { code, seq, facts } }: { failure: Failure }) {
  const t = useText(reportMessages);
  const fault = useText(failureMessages)(code, { ...facts });
  return <p>{seq === null ? t('inFile', { fault }) : t('atStep', { seq, fault })}</p>;
}

function CheckLine({ check, report }: { check: Check; report: Report }) {
  const t = useText(reportMessages);
  const outcome = report.checks[check];
  const { counts, key, kept } = report;

  function detail(): string {
    if (check === 'KEPT' && outcome === 'NOT_CHECKED') return t('nothingKept');
    if (report.verdict !== 'FAILED' && isCounted(check) && counts[COUNTED[check]] === 0) return t(`no${check}`);
    if (outcome === 'UNPROVED' && report.verdict === 'PROVED') return t('serverChose');
    if (outcome !== 'PASSED' || check === 'FILE') return t(`is${outcome}`);
    if (check === 'SEAL') return t(key?.trust === 'EXPECTED' ? 'listedKey' : 'ownKey', { keyId: key?.keyId ?? '' });
    const mine = { commitment: Number(kept.commitment), entropy: kept.entropy.length, receipts: kept.receipts.length };
    return t(`passed${check}`, { ...counts, ...mine });
  }

  const shaky = check === 'SEAL' && outcome === 'PASSED' && key?.trust !== 'EXPECTED';
  const shown = shaky ? 'UNPROVED' : outcome;
  return (
    <li data-outcome={shown}>
      <Icon name={ICONS[shown]} {...(shown === 'PASSED' && { label: t('isPASSED') })} />
      <span>
        <b>{t(check)}</b> {detail()}
      </span>
    </li>
  );
}

function Limits({ report, names }: Pick<VerifyReportProps, 'report' | 'names'>) {
  const t = useText(reportMessages);
  const format = useFormatter();
  // Nobody's entropy goes into the deals of a set.
  const without = report.seats.filter((seat) => report.set !== null || !seat.addedEntropy);
  const last = report.seats.find((seat) => seat.playerId === report.lastEntropyBy);
  const listed = without.map(({ seat, bot }) => t(bot ? 'aBot' : 'aPerson', { name: nameAt(names, seat) }));
  return (
    <div className={styles.limits}>
      <strong>{t('limits')}</strong>
      <ul>
        {without.length === report.seats.length && <li>{t('noEntropy')}</li>}
        {without.length > 0 && without.length < report.seats.length && (
          <li>{t('withoutEntropy', { names: format.list(listed), count: without.length })}</li>
        )}
        <li>
          {t('liveHands')}{' '}
          {report.lastEntropyBy !== null && (last ? t('lastAdded', { name: nameAt(names, last.seat) }) : t('lastLeft'))}
        </li>
        <li>{t('sender')}</li>
      </ul>
    </div>
  );
}
