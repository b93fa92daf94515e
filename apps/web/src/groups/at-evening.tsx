import { useState } from 'react';
import { command, invalidate, useQuery } from '../api';
import { EnterRosterLinesDocument, GroupOfEveningDocument, type RosterPersonFragment } from '../generated/graphql';
import { useText } from '../language';
import { Button, DialogButton, Form, Row, useForm } from '../ui';
import { Doubts } from './doubts';
import { Picker } from './picker';
import { rosterMessages } from './roster-messages';

interface EnterProps {
  readonly tournamentId: string;
  readonly lines: readonly RosterPersonFragment[];
  readonly onDone: () => void;
}

function Enter({ tournamentId, lines, onDone }: EnterProps) {
  const t = useText(rosterMessages);
  const [picked, setPicked] = useState<number[]>([]);
  const enter = useForm(async () => {
    await command(EnterRosterLinesDocument, (commandId) => ({ tournamentId, lines: picked, commandId }));
    invalidate(GroupOfEveningDocument);
    onDone();
  });
  return (
    <Form action={enter} submit={t('enter', { count: picked.length })} incomplete={picked.length === 0}>
      <Row>
        <Button size="small" icon="check" onClick={() => setPicked(lines.map(({ number }) => number))}>
          {t('everyone')}
        </Button>
      </Row>
      <Picker label={t('whoCame')} lines={lines} picked={picked} onChange={setPicked} />
    </Form>
  );
}

/** For an evening's organiser: the group's people to tick, and the questions that a typed list raises. */
export default function AtEvening({
  seasonId,
  tournamentId,
  takesNames,
}: {
  seasonId: string;
  tournamentId: string;
  takesNames: boolean;
}) {
  const t = useText(rosterMessages);
  const group = useQuery(GroupOfEveningDocument, { seasonId, tournamentId }).data?.season?.group;
  if (!group) return null;
  const entered = new Set(group.entered.map(({ number }) => number));
  const absent = group.roster.filter(({ number, name }) => name !== '' && !entered.has(number));
  return (
    <>
      <Doubts group={group} />
      {takesNames && absent.length > 0 && (
        <DialogButton icon="people" size="normal" label={t('enterFromGroup')}>
          {(close) => <Enter tournamentId={tournamentId} lines={absent} onDone={close} />}
        </DialogButton>
      )}
    </>
  );
}
