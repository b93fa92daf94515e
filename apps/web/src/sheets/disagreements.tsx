import {
  contestedRounds,
  type Played,
  pointsOf,
  type RoundWritten,
  type SheetEntry,
  unseatedIn,
  versionsOf,
} from '@papayoo/sheets/rules';
import { useAction } from '../api';
import { useFormatter, useText } from '../language';
import { Badge, Button, ErrorNotice, Notice, Panel, Row } from '../ui';
import { changeCopy } from './copies';
import type { SheetProps } from './copy';
import { messages } from './messages';
import { write } from './outbox';
import { refusals } from './refusal-messages';
import { roomMessages } from './room-messages';
import styles from './sheets.module.css';
import { hasLastWord, writeRound } from './write-round';

type RoundProps = SheetProps & { readonly round: RoundWritten };

const listed = (names: readonly string[], { columns, points }: Played) =>
  columns.map((column, index) => `${names[column - 1] ?? '?'}\u00a0${points[index] ?? 0}`).join(' · ');

const useSettling = ({ copy, sheet, round: { line } }: RoundProps) =>
  useAction((played: Played) => writeRound({ copy, sheet, line }, played, sheet.lines[line - 1]));

function Disagreement(props: RoundProps) {
  const { copy, sheet, names, round } = props;
  const t = useText(messages);
  const versions = versionsOf(sheet, round.line);
  const settles = hasLastWord(copy, versions);
  const keep = useSettling(props);
  return (
    <Panel title={t('contested', { round: round.round })} className={styles.contested}>
      <p role="alert">{t(settles ? 'whichIsRight' : 'organiserWillChoose')}</p>
      {versions.map((version, index) => (
        <div key={version.id} className={styles.version}>
          <span>
            {listed(names, version)} {index === 0 && <Badge>{t('countsForNow')}</Badge>}
          </span>
          {settles && (
            <Button size="small" busy={keep.pending} onClick={() => keep.run(version)}>
              {t('keepThis')}
            </Button>
          )}
        </div>
      ))}
      <ErrorNotice error={keep.error} />
    </Panel>
  );
}

/** Its writer had not heard that the seats had changed. Only the table knows who really held the cards. */
function Unseated(props: RoundProps) {
  const { copy, names, round } = props;
  const t = useText(messages);
  const room = useText(roomMessages);
  const format = useFormatter();
  const keep = useSettling(props);
  const gone = unseatedIn(round);
  const named = format.list(gone.map((column) => names[column - 1] ?? ''));
  const stayed = round.columns.filter((column) => !gone.includes(column));
  const answers: [label: string, Played][] = [[room('didPlay'), round]];
  if (stayed.length >= 3 && gone.every((column) => pointsOf(round, column) === 0)) {
    answers.push([
      room('didNotPlay', { names: named }),
      { columns: stayed, points: stayed.map((column) => pointsOf(round, column) ?? 0) },
    ]);
  }
  for (const other of gone.length === 1 ? round.seated.filter((column) => !stayed.includes(column)) : []) {
    const columns = round.columns.map((column) => (gone.includes(column) ? other : column));
    answers.push([room('itWas', { name: names[other - 1] ?? '' }), { columns, points: round.points }]);
  }
  const settles = hasLastWord(copy, [round]);
  return (
    <Panel title={room('unseated', { round: round.round })} className={styles.contested}>
      <p role="alert">
        {room('unseatedMeans', { names: named })} {!settles && t('organiserWillChoose')}
      </p>
      <p className={styles.version}>{listed(names, round)}</p>
      {settles && (
        <Row>
          {answers.map(([label, played], index) => (
            <Button key={index} size="small" busy={keep.pending} onClick={() => keep.run(played)}>
              {label}
            </Button>
          ))}
        </Row>
      )}
      <ErrorNotice error={keep.error} />
    </Panel>
  );
}

const REASONS = [
  'SHEET_OVER',
  'WRONG_SEAT_COUNT',
  'NOT_AT_TABLE',
  'ROUND_SKIPPED',
  'SHEET_FULL',
  'BAD_COLUMNS',
  'NO_SUCH_ROUND',
  'ORGANISER_DECIDES',
  'STANDINGS_FINAL',
  'SITTING_CANCELLED',
] as const;

function Refusal({ names, entry, reason }: { names: readonly string[]; entry: SheetEntry; reason: string }) {
  const t = useText(messages);
  const room = useText(roomMessages);
  const why = useText(refusals);
  const known = REASONS.find((each) => each === reason);
  return (
    <p>
      {entry.type === 'RoundWritten' && t('roundRefused', { round: entry.round, points: listed(names, entry) })}
      {entry.type === 'RoundCancelled' && room('cancelRefused', { round: entry.round })}
      {entry.type === 'EndChanged' && t('endRefused')} {known ? why(known) : t('otherReason', { reason })}
    </p>
  );
}

/** Rounds in doubt, and entries that the server would not take. Neither goes until someone has chosen. */
export function Disagreements(props: SheetProps) {
  const { copy, sheet, names } = props;
  const t = useText(messages);
  const settle = useAction(async (entry: SheetEntry, again: boolean) => {
    await changeCopy(copy, ({ refused }) => ({ refused: refused.filter((other) => other.entry.id !== entry.id) }));
    if (again) await write(copy, entry);
  });
  return (
    <>
      {contestedRounds(sheet).map((round) => {
        const Doubt = versionsOf(sheet, round.line).length > 1 ? Disagreement : Unseated;
        return <Doubt key={round.line} {...props} round={round} />;
      })}
      {copy.refused.map(({ entry, reason }) => (
        <Notice key={entry.id} tone="danger">
          <Refusal {...{ names, entry, reason }} />
          <Row>
            <Button size="small" onClick={() => settle.run(entry, true)}>
              {t('sendAgain')}
            </Button>
            <Button size="small" onClick={() => settle.run(entry, false)}>
              {t('discard')}
            </Button>
          </Row>
        </Notice>
      ))}
    </>
  );
}
