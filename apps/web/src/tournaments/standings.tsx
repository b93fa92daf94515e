import { request, useAction } from '../api';
import { LiftPenaltyDocument, TournamentCsvDocument } from '../generated/graphql';
import { useText } from '../language';
import { Button, Empty, ErrorNotice, Panel, Stack } from '../ui';
import { messages } from './messages';
import { CsvButton, type RankedLine, Ranking } from './ranking';
import { send, type Tournament, type TournamentProps, useEntrantName } from './tournament';
import styles from './tournaments.module.css';

export const hasStandings = ({ standings }: Tournament): boolean =>
  standings.some(({ againstPar }) => againstPar !== null);

export function useLines(tournament: Tournament): RankedLine[] {
  const nameOf = useEntrantName(tournament);
  return tournament.standings.map(({ entrant: { number }, bySitting, ...line }) => ({
    ...line,
    name: nameOf(number),
    byPart: bySitting,
    mine: number === tournament.myEntrant?.number,
  }));
}

/** Whether some sheet could still change them. */
export const isProvisional = ({ sittings, final }: Tournament): boolean =>
  sittings.some(({ tables }) => tables.some(({ over, contested }) => (!over && !final) || contested));

function Penalties({ tournament }: TournamentProps) {
  const t = useText(messages);
  const nameOf = useEntrantName(tournament);
  const lift = useAction((penalty: number) => send(tournament, LiftPenaltyDocument, { penalty }));
  return (
    <Panel bare title={t('penalties')}>
      <ul className={styles.lines}>
        {tournament.penalties.map(({ number, entrant, points, reason, lifted }) => (
          <li key={number}>
            <span>
              {t(lifted ? 'penaltyLifted' : 'penalty', { name: nameOf(entrant.number), points })}{' '}
              <bdi className="muted">{reason}</bdi>
            </span>
            {tournament.canOrganise && !lifted && (
              <Button size="small" onClick={() => lift.run(number)}>
                {t('lift')}
              </Button>
            )}
          </li>
        ))}
      </ul>
      <ErrorNotice error={lift.error} />
    </Panel>
  );
}

export function Standings({ tournament }: TournamentProps) {
  const t = useText(messages);
  const lines = useLines(tournament);
  const { id, name, inPerson, missedRoundPoints: points } = tournament;
  return (
    <Stack>
      {hasStandings(tournament) ? (
        <>
          <Ranking lines={lines} partLabel="sittingColumn" />
          <CsvButton
            name={name}
            read={async (form) => (await request(TournamentCsvDocument, { id, ...form })).tournament?.standingsCsv}
          />
        </>
      ) : (
        <Empty icon="trophy">{t('noStandings')}</Empty>
      )}
      {tournament.penalties.length > 0 && <Penalties tournament={tournament} />}
      <Panel bare title={t('howRanked')}>
        <ul className={styles.plain}>
          <li>{t('parRule')}</li>
          <li>{t('tieRule')}</li>
          <li>{t('missedRule', { points })}</li>
          <li>{t(inPerson ? 'sheetRule' : 'botRule', { points })}</li>
          <li>{t('penaltyRule')}</li>
        </ul>
      </Panel>
    </Stack>
  );
}
