import { useAction } from '../api';
import { CancelSittingDocument, RestoreSittingDocument } from '../generated/graphql';
import { useText } from '../language';
import { Button, Confirm, ErrorNotice, Panel, Row } from '../ui';
import { slipMessages } from './slip-messages';
import { send, type Sitting, type TournamentProps } from './tournament';
import styles from './tournaments.module.css';

const roundsIn = ({ tables }: { tables: readonly { roundsPlayed: number }[] }) =>
  tables.reduce((sum, { roundsPlayed }) => sum + roundsPlayed, 0);

export function CancelSitting({ tournament, sitting }: TournamentProps & { sitting: Sitting }) {
  const t = useText(slipMessages);
  const { number, ended } = sitting;
  return (
    <Row>
      <Confirm
        icon="trash"
        label={t('cancelSitting', { number })}
        act={() => send(tournament, CancelSittingDocument, { number })}
      >
        {t(tournament.inPerson || ended ? 'cancelMeans' : 'cancelGamesMeans', { count: roundsIn(sitting) })}
      </Confirm>
    </Row>
  );
}

export function CancelledSittings({ tournament }: TournamentProps) {
  const t = useText(slipMessages);
  const { cancelledSittings, canOrganise, inPerson } = tournament;
  const restore = useAction((cancellation: number) => send(tournament, RestoreSittingDocument, { cancellation }));
  if (cancelledSittings.length === 0) return null;
  return (
    <Panel bare title={t('cancelledSittings')}>
      <ul className={styles.lines}>
        {cancelledSittings.map((sitting) => (
          <li key={sitting.cancellation}>
            <span>{t('cancelledSitting', { number: sitting.number, count: roundsIn(sitting) })}</span>
            {canOrganise && (inPerson || sitting.ended) && (
              <Button size="small" busy={restore.pending} onClick={() => restore.run(sitting.cancellation)}>
                {t('restore')}
              </Button>
            )}
          </li>
        ))}
      </ul>
      <ErrorNotice error={restore.error} />
    </Panel>
  );
}
