import type { FailureCode } from '@papayoo/proof';
import { useQuery } from '../../api';
import { AuditReportDocument, type AuditReportQuery, type WholeCaseFragment } from '../../generated/graphql';
import { useFormatter, useText } from '../../language';
import { failureMessages } from '../../proof/failure-messages';
import { reportMessages } from '../../proof/report-messages';
import { Badge, ErrorNotice, Loading, Notice, Row, usePlayerName } from '../../ui';
import { auditMessages } from './audit-messages';
import styles from './desk.module.css';
import { people } from '../cases/seat-picker';

const VERDICT_TONES = { PROVED: 'good', RUNNING: 'info', UNPROVED: 'warning', FAILED: 'danger' } as const;
const CHECK_LOOKS = {
  PASSED: { tone: 'good', icon: 'check' },
  FAILED: { tone: 'danger', icon: 'close' },
  UNPROVED: { tone: 'warning', icon: 'alert' },
} as const;

/** The verifier's report on the log as the database holds it, and whether the read models agree with it. */
export function LogReport({ of }: { of: WholeCaseFragment }) {
  const t = useText(auditMessages);
  const { data, error, loading, refresh } = useQuery(AuditReportDocument, { gameId: of.id });
  return (
    <section className={styles.section}>
      <h2>{t('log')}</h2>
      {loading && <Loading />}
      <ErrorNotice error={error} onRetry={refresh} />
      {data && <Findings of={of} {...data.audit} />}
    </section>
  );
}

function Findings({
  of,
  report,
  readModelDifferences: differences,
}: AuditReportQuery['audit'] & { of: WholeCaseFragment }) {
  const t = useText(auditMessages);
  const proof = useText(reportMessages);
  const failure = useText(failureMessages);
  const format = useFormatter();
  const nameOf = usePlayerName();
  const silent = people(of.seats).filter(({ seat }) => report.seatsWithoutEntropy.includes(seat));
  return (
    <>
      <Notice tone={VERDICT_TONES[report.verdict]}>
        <strong>{proof(report.verdict)}.</strong> {t('counts', report.counts)}{' '}
        {report.keyId && t('signedBy', { keyId: report.keyId })}{' '}
        {report.verdict !== 'FAILED' &&
          silent.length > 0 &&
          t('noEntropy', { names: format.list(silent.map(({ player }) => nameOf(player))) })}
        {report.failures.slice(0, 3).map(({ code, seq, facts }, index) => {
          const fault = failure(code as FailureCode, JSON.parse(facts) as Record<string, string | number>);
          return <p key={index}>{seq === null ? proof('inFile', { fault }) : proof('atStep', { seq, fault })}</p>;
        })}
      </Notice>
      <Row>
        {report.checks.map(
          ({ check, outcome }) =>
            check !== 'FILE' &&
            outcome !== 'NOT_CHECKED' && (
              <Badge key={check} {...CHECK_LOOKS[outcome]}>
                {proof(check).replace(/\.$/, '')}
                <span className="visually-hidden"> {proof(`is${outcome}`)}</span>
              </Badge>
            ),
        )}
      </Row>
      {differences && (
        <Notice tone={differences.length === 0 ? 'good' : 'warning'}>
          {t(differences.length === 0 ? 'modelsAgree' : 'modelsDiffer')}
          {differences.map((difference) => (
            <p key={difference.field}>{t('difference', difference)}</p>
          ))}
        </Notice>
      )}
    </>
  );
}
