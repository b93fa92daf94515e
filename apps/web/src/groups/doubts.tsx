import { useActions } from '../api';
import {
  type GroupDoubtFragment,
  KeepRosterLineApartDocument,
  MergeRosterLinesDocument,
  type RosterPersonFragment,
} from '../generated/graphql';
import { useText } from '../language';
import { Button, ErrorNotice, Panel, Row } from '../ui';
import { send } from './group';
import styles from './groups.module.css';
import { useLineName } from './names';
import { rosterMessages } from './roster-messages';

interface DoubtsProps {
  readonly id: string;
  readonly roster: readonly RosterPersonFragment[];
  readonly doubts: readonly GroupDoubtFragment[];
}

/** Asks an organiser about each name that may be someone whom the group knows already. */
export function Doubts({ group }: { group: DoubtsProps }) {
  const t = useText(rosterMessages);
  const nameOf = useLineName(group.roster);
  const { run, error } = useActions();
  if (group.doubts.length === 0) return null;
  return (
    <Panel title={t('doubts')} className={styles.doubts}>
      <p className="muted">{t('doubtsHelp')}</p>
      {group.doubts.map(({ line: doubted, candidates }) => {
        const line = doubted.number;
        const question = t('whoIs', { name: nameOf(doubted) });
        const answer = (act: () => Promise<unknown>) => () => run(String(line), act);
        return (
          <div key={line} role="group" aria-label={question}>
            <strong>{question}</strong>
            <Row>
              {candidates.map((other) => (
                <Button
                  key={other.number}
                  size="small"
                  onClick={answer(() => send(group, MergeRosterLinesDocument, { line, into: other.number }))}
                >
                  <bdi>{nameOf(other)}</bdi>
                </Button>
              ))}
              <Button
                size="small"
                icon="plus"
                onClick={answer(() => send(group, KeepRosterLineApartDocument, { line }))}
              >
                {t('someoneNew')}
              </Button>
            </Row>
          </div>
        );
      })}
      <ErrorNotice error={error} />
    </Panel>
  );
}
