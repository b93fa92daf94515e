import { TEXT_LIMITS } from '@papayoo/guard/limits';
import { areNamesSound, type Report } from '@papayoo/proof';
import { useEffect, useRef } from 'react';
import { useText } from '../language';
import { useMoment } from '../studio/moment';
import type { ReplayedGame } from '../studio/outline';
import { type MoveTo, type Place, START } from '../studio/place';
import { Replay } from '../studio/replay';
import { Badge, Button, DialogButton, Notice, useTitle } from '../ui';
import { Import } from './import';
import { openMessages } from './open-messages';
import type { Opened } from './opened';
import { RecordText } from './record-text';
import type { ServerView } from './server-view';
import { VerifyReport } from './verify-report';

interface OpenedGameProps {
  opened: Opened;
  game: ReplayedGame;
  text: string;
  place: Place;
  onMove: MoveTo;
  server: ServerView | null;
}

export function OpenedGame({ opened, game, text, place, onMove, server }: OpenedGameProps) {
  const t = useText(openMessages);
  useTitle(t('title'));
  const record = opened.kind === 'record' && opened;
  const report = opened.kind === 'evidence' && opened.report;
  const failed = report && report.verdict === 'FAILED';
  const isNamed = report && areNamesSound(report, server?.names ?? null);
  // The canonical form leaves out a round that stopped part way.
  const isWhole = game.frames.at(-1)?.phase === 'FINISHED';
  const actions = (
    <>
      {record && (
        <>
          {record.longNameLine === null && (
            <DialogButton primary icon="upload" label={t('import')}>
              {() => <Import record={isWhole ? record.tidied : text} />}
            </DialogButton>
          )}
          <DialogButton icon="copy" label={t('tidied')}>
            {() => <RecordText text={record.tidied} fileName="papayoo.txt" />}
          </DialogButton>
        </>
      )}
      <Button size="small" icon={record ? 'edit' : 'back'} onClick={() => onMove(START, true)}>
        {t(record ? 'edit' : 'another')}
      </Button>
      {record && record.longNameLine !== null && (
        <Notice tone="warning">{t('longName', { line: record.longNameLine, max: TEXT_LIMITS.name })}</Notice>
      )}
      {record && record.undealtRound !== null && (
        <Notice tone="warning">{t('undealt', { round: record.undealtRound })}</Notice>
      )}
    </>
  );
  return (
    <Replay
      {...{ game, place, onMove, actions }}
      labels={
        report && (
          <Badge tone={failed ? 'danger' : isNamed ? 'neutral' : 'warning'}>
            {t(failed ? 'failed' : isNamed ? 'fromFile' : 'namesUnproved')}
          </Badge>
        )
      }
      panels={report ? [{ id: 'proof', label: t('proof'), content: <Proof report={report} server={server} /> }] : []}
    />
  );
}

function Proof({ report, server }: { report: Report } & Pick<OpenedGameProps, 'server'>) {
  const t = useText(openMessages);
  const { names, outline, seek } = useMoment();
  const verdict = useRef<HTMLDivElement>(null);
  // On a phone the panels lie under the table, and the verdict is what the file was opened for.
  useEffect(() => {
    verdict.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <>
      <VerifyReport
        verdictRef={verdict}
        report={report}
        names={names}
        knownNames={server?.names ?? null}
        isForeign={server?.names === null}
      />
      {report.firstBadSeq !== null && (
        <Button size="small" icon="last" onClick={() => seek(outline.last, true)}>
          {t('lastSound', { seq: outline.last })}
        </Button>
      )}
      {!server?.names && <p className="muted">{t('unprovedNames')}</p>}
    </>
  );
}
