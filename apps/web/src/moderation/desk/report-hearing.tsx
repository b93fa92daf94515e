import { useQuery } from '../../api';
import { CaseBadges } from '../cases/case-list';
import { messages as caseMessages } from '../cases/messages';
import { gamePath } from '../../game';
import { ReportEvidenceDocument, type WholeCaseFragment } from '../../generated/graphql';
import { useText } from '../../language';
import { ButtonLink, ErrorNotice, Loading, Page, Panel, PlayerName, Row } from '../../ui';
import { CaseActions, CaseThread } from './case-panel';
import { ChatLine } from './chat';
import styles from './desk.module.css';
import { messages } from './messages';

/** A report as the staff see it: what was reported, and then the case. */
export default function ReportHearing({ of }: { of: WholeCaseFragment }) {
  return (
    <Page title={useText(caseMessages)('report')} narrow actions={<CaseBadges of={of} />}>
      <Row>
        <CaseActions of={of} />
      </Row>
      {of.holdsClaim && <Evidence key={of.complaintCount} of={of} />}
      <Panel>
        <CaseThread of={of} />
      </Panel>
    </Page>
  );
}

function Evidence({ of: { id, subject } }: { of: WholeCaseFragment }) {
  const t = useText(messages);
  const words = useText(caseMessages);
  const { data, error, loading, refresh } = useQuery(ReportEvidenceDocument, { id });
  const evidence = data?.case?.reportEvidence;
  if (!subject) return null;
  const { kind, gameId, player } = subject;
  return (
    <Panel title={t(`reported${kind}`)}>
      {loading && <Loading />}
      <ErrorNotice error={error} onRetry={refresh} />
      {evidence && evidence.names.length + evidence.notes.length + evidence.chat.length === 0 && (
        <p className="muted">{t('erasedSince')}</p>
      )}
      <ul className={styles.lines}>
        {evidence?.names.map((name) => (
          <li key={name}>
            <q dir="auto">{name}</q>
          </li>
        ))}
        {evidence?.notes.map(({ step, text }, index) => (
          <li key={index}>
            <b>{words('atStep', { step })}</b> <q dir="auto">{text}</q>
          </li>
        ))}
        {evidence?.chat.map((line, index) => (
          <ChatLine key={index} {...line} accused={line.player.id === player.id} />
        ))}
      </ul>
      <p>
        {t(kind === 'IMPORT' ? 'importedBy' : 'nameNow')} <PlayerName player={player} link />
      </p>
      {kind === 'IMPORT' && gameId && (
        <Row>
          <ButtonLink href={gamePath(gameId, null)} size="small" icon="cards">
            {t('openImport')}
          </ButtonLink>
        </Row>
      )}
    </Panel>
  );
}
