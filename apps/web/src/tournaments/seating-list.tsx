import { useQuery, useShareUrl } from '../api';
import { SheetKeysDocument } from '../generated/graphql';
import { useText } from '../language';
import { Button, ButtonLink, Empty, Page, Row } from '../ui';
import QrCode from '../ui/qr-code';
import { messages } from './messages';
import styles from './room.module.css';
import { runningSitting, tournamentPath, type TournamentProps, useEntrantName } from './tournament';

/** To print: each name with its table, for the wall, and then a slip for each table with the code that opens its sheet. */
export function SeatingList({ tournament }: TournamentProps) {
  const t = useText(messages);
  const nameOf = useEntrantName(tournament);
  const { id, name, sittings, sittingCount } = tournament;
  const root = useShareUrl('');
  const running = runningSitting(tournament);
  const keys = useQuery(SheetKeysDocument, { id }).data?.tournament?.sittings[(running?.number ?? 0) - 1]?.tables;
  const tables = running?.tables ?? tournament.nextSeating ?? [];
  const sitting = t('sittingOf', { sitting: running?.number ?? sittings.length + 1, sittings: sittingCount });
  const seats = tables.flatMap(({ number: table, entrants }) =>
    entrants.map(({ number }) => ({ table, name: nameOf(number) })),
  );
  return (
    <div className={styles.paper}>
      <Page title={name} lead={sitting}>
        <div className={styles.unprinted}>
          <Row>
            <Button variant="primary" icon="file" onClick={() => print()}>
              {t('print')}
            </Button>
            <ButtonLink icon="back" href={tournamentPath(id)}>
              {t('backToTournament')}
            </ButtonLink>
          </Row>
          {tournament.inPerson && !running && tables.length > 0 && <p className="muted">{t('codesLater')}</p>}
        </div>
        {tables.length === 0 && <Empty icon="people">{t('noTables')}</Empty>}
        <ul className={styles.index}>
          {seats
            .sort((a, b) => a.name.localeCompare(b.name))
            .map((seat) => (
              <li key={seat.name}>
                <bdi>{seat.name}</bdi> <b>{t('table', { table: seat.table })}</b>
              </li>
            ))}
        </ul>
        <div className={styles.slips}>
          {tables.map(({ number, entrants }) => {
            const { sheetId, sheetKey } = keys?.find((table) => table.number === number) ?? {};
            return (
              <section key={number}>
                <div>
                  <h2>{t('table', { table: number })}</h2>
                  <small>{sitting}</small>
                  <ol>
                    {entrants.map((entrant) => (
                      <li key={entrant.number}>
                        <bdi>{nameOf(entrant.number)}</bdi>
                      </li>
                    ))}
                  </ol>
                </div>
                {sheetId && sheetKey && (
                  <a href={`/sheets/${sheetId}/?key=${sheetKey}`}>
                    <QrCode
                      value={`${root}/sheets/${sheetId}/?key=${sheetKey}`}
                      label={t('sheetQr', { table: number })}
                      size={124}
                    />
                  </a>
                )}
              </section>
            );
          })}
        </div>
      </Page>
    </div>
  );
}
