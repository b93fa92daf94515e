import { useAction } from '../api';
import type { CsvHeadings, CsvStyle } from '../generated/graphql';
import { currentLanguage, useText } from '../language';
import { Button, ErrorNotice, Row, saveFile, usePar } from '../ui';
import { messages } from './messages';
import styles from './ranking.module.css';

/** A line of a tournament's standings, or of a season's. */
export interface RankedLine {
  readonly name: string;
  readonly rank: number;
  readonly againstPar: number | null;
  readonly roundsMissed: number;
  readonly penaltyPoints: number;
  readonly byPart: readonly (number | null)[];
  readonly mine?: boolean;
  /** Put out by an organiser, and so given no place. */
  readonly removed?: boolean;
  readonly note?: string | false;
}

export function Podium({ lines }: { lines: readonly RankedLine[] }) {
  const t = useText(messages);
  const par = usePar();
  const placed = lines.filter(({ againstPar, removed }) => againstPar !== null && !removed);
  const steps = [1, 2, 3].map((rank) => placed.filter((line) => line.rank === rank));
  if (placed.length === 0) return null;
  return (
    <ol className={styles.podium} aria-label={t('podium')}>
      {steps.map(
        (step, index) =>
          step[0] && (
            <li key={index} data-rank={index + 1}>
              {step.map(({ name }) => (
                <strong key={name} dir="auto">
                  {name}
                </strong>
              ))}
              <span>
                <b>{index + 1}</b> {par(step[0].againstPar)}
              </span>
            </li>
          ),
      )}
    </ol>
  );
}

/** `partLabel` heads the column of each sitting or evening. Without it there are none. */
export function Ranking({
  lines,
  partLabel,
}: {
  lines: readonly RankedLine[];
  partLabel?: 'sittingColumn' | 'eveningColumn';
}) {
  const t = useText(messages);
  const par = usePar();
  const notesOf = ({ roundsMissed, penaltyPoints, removed, note }: RankedLine) =>
    [
      removed && t('REMOVED'),
      roundsMissed > 0 && t('missed', { count: roundsMissed }),
      penaltyPoints > 0 && t('penalised', { points: penaltyPoints }),
      note,
    ]
      .filter(Boolean)
      .join(' · ');
  return (
    <div className={styles.scroll} tabIndex={0} role="group" aria-label={t('STANDINGS')}>
      <table className={styles.ranking}>
        <thead>
          <tr>
            <th scope="col">
              <span className="visually-hidden">{t('rank')}</span>
            </th>
            <th scope="col">{t('name')}</th>
            <th scope="col">{t('againstPar')}</th>
            {partLabel &&
              lines[0]?.byPart.map((_, index) => (
                <th key={index} scope="col">
                  {t(partLabel, { number: index + 1 })}
                </th>
              ))}
          </tr>
        </thead>
        <tbody>
          {lines.map((line, at) => (
            <tr key={at} data-mine={line.mine || undefined}>
              <td>{line.againstPar === null || line.removed ? '–' : line.rank}</td>
              <th scope="row">
                <bdi>{line.name}</bdi> <small>{notesOf(line)}</small>
              </th>
              <td>{par(line.againstPar)}</td>
              {partLabel && line.byPart.map((value, index) => <td key={index}>{par(value, 0)}</td>)}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

type ReadCsv = (form: { style: CsvStyle; headings: CsvHeadings }) => Promise<string | undefined>;

const CSV_FORMS = {
  en: { style: 'COMMA', headings: 'ENGLISH' },
  fr: { style: 'SEMICOLON', headings: 'FRENCH' },
} as const;

export function CsvButton({ name, read }: { name: string; read: ReadCsv }) {
  const t = useText(messages);
  const save = useAction(async () => {
    const csv = await read(CSV_FORMS[currentLanguage()]);
    saveFile(`${name || 'papayoo'}.csv`, csv ?? '', 'text/csv;charset=utf-8');
  });
  return (
    <Row>
      <Button size="small" icon="download" busy={save.pending} onClick={() => save.run()}>
        {t('csv')}
      </Button>
      <ErrorNotice error={save.error} />
    </Row>
  );
}
