import { CaseBadges, CaseStatus } from '../cases/case-list';
import { RuledResult, useGame } from '../../game';
import type { WholeCaseFragment } from '../../generated/graphql';
import { useText } from '../../language';
import type { Panel as Tab } from '../../studio/panels';
import { Replay } from '../../studio/replay';
import { usePlace } from '../../studio/use-place';
import { ErrorNotice, Loading, Notice, Page, Panel, Row, usePlayerName, useTitle } from '../../ui';
import { auditMessages } from './audit-messages';
import { CaseActions, CaseThread } from './case-panel';
import { Collusion } from './collusion';
import styles from './desk.module.css';
import { LogReport } from './log-report';
import { Luck } from './luck';
import { messages } from './messages';
import { MoveFacts } from './move-facts';
import { Timeline } from './timeline';

/** A case as the staff see it: the replay at the disputed step, with the evidence beside it. */
export default function Hearing({ of }: { of: WholeCaseFragment }) {
  const t = useText(messages);
  const audit = useText(auditMessages);
  const { game, missing, error } = useGame(of.id);
  const [place, moveTo] = usePlace();
  const nameOf = usePlayerName();
  useTitle(t('hearing'));
  const comments = of.entries.flatMap(({ step, text, author }) =>
    step !== null && text !== null && author ? { step, text, author: nameOf(author), isPrivate: true } : [],
  );

  const evidence = (
    <>
      <MoveFacts />
      <LogReport of={of} />
    </>
  );
  const checks = [<Luck key="luck" of={of} />, <Collusion key="collusion" of={of} />];
  const patterns = of.reasons.includes('IN_LEAGUE') ? checks.toReversed() : checks;
  const audited: Tab[] = [
    { id: 'evidence', label: audit('evidence'), content: evidence },
    { id: 'timeline', label: audit('timeline'), content: <Timeline of={of} /> },
    { id: 'patterns', label: audit('patterns'), content: patterns },
  ];
  const thread = (
    <>
      {game && <RuledResult game={game} />}
      <CaseThread of={of} />
    </>
  );
  const panels = [{ id: 'case', label: t('hearing'), content: thread }, ...(of.holdsClaim ? audited : [])];

  if (game) {
    const open = panels.some(({ id }) => id === place.panel) || !audited.some(({ id }) => id === place.panel);
    return (
      <div className={styles.hearing}>
        <Replay
          game={game}
          place={{ ...place, step: place.step ?? of.step, panel: (open ? place.panel : null) ?? 'case' }}
          onMove={moveTo}
          title={t('hearing')}
          labels={<CaseStatus of={of} />}
          actions={<CaseActions of={of} />}
          panels={panels}
          comments={comments}
        />
      </div>
    );
  }
  if (!missing && !error) return <Loading />;

  // A private game before the claim, or a damaged one: the case and the audit still open.
  return (
    <Page title={t('hearing')} narrow actions={<CaseBadges of={of} />}>
      {missing ? <Notice>{t('noGame')}</Notice> : <ErrorNotice error={error} />}
      <Row>
        <CaseActions of={of} />
      </Row>
      {panels.map(({ id, content }) => (
        <Panel key={id}>{content}</Panel>
      ))}
    </Page>
  );
}
