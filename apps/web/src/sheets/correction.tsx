import { type Played, type RoundWritten, samePoints, unseatedIn } from '@papayoo/sheets/rules';
import { useAction } from '../api';
import { useText } from '../language';
import { Button, ErrorNotice, Notice, Row, Stack } from '../ui';
import type { SheetProps } from './copy';
import { messages } from './messages';
import { roomMessages } from './room-messages';
import { RoundForm } from './round-form';
import { cancelRound, hasLastWord, writeRound } from './write-round';

interface CorrectionProps extends SheetProps {
  /** The versions that stood when it was opened. What someone else writes meanwhile is not replaced unseen. */
  readonly seen: readonly [RoundWritten, ...RoundWritten[]];
  readonly onDone: () => void;
}

export function Correction({ copy, sheet, names, seen, onDone }: CorrectionProps) {
  const t = useText(messages);
  const room = useText(roomMessages);
  const [from] = seen;
  const at = { copy, sheet, line: from.line };
  const cancel = useAction(() => cancelRound(at, seen).then(onDone));

  async function correct(played: Played) {
    const isSettled = unseatedIn(from).length === 0 && seen.every((entry) => samePoints(entry, played));
    if (!isSettled) await writeRound(at, played, seen);
    onDone();
  }

  return (
    <Stack>
      {!hasLastWord(copy, seen) && <Notice>{t('organiserDecides')}</Notice>}
      <RoundForm sheetId={copy.id} {...{ sheet, names, from }} line={from.line} onSave={correct} />
      {hasLastWord(copy, seen) && (
        <>
          <p className="muted">{room('cancelMeans')}</p>
          <Row>
            <Button icon="trash" busy={cancel.pending} onClick={() => cancel.run()}>
              {room('cancel')}
            </Button>
          </Row>
          <ErrorNotice error={cancel.error} />
        </>
      )}
    </Stack>
  );
}
