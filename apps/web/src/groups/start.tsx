import { SEAT_COUNT } from '@papayoo/engine';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { command, randomId, useAction } from '../api';
import { gamePath } from '../game/address';
import { openTable } from '../game/open-table';
import { AddGroupChallengeDocument, CreateChallengeDocument, CreateSeasonDocument } from '../generated/graphql';
import { useText } from '../language';
import { Button, Dialog, ErrorNotice, Panel, SelectField, Stack, Way, Ways } from '../ui';
import { AddPeople } from './add-people';
import { activityPath, type Group, type GroupProps, send, startSheet } from './group';
import { messages } from './messages';
import { Picker } from './picker';

const CHALLENGE = { dealCount: 4, hours: 168 };
const ENDS = [
  ...[1, 2, 3, 4, 5, 6, 8, 10, 12].map((rounds) => ({ rounds })),
  ...[250, 500, 1000].map((endAtPoints) => ({ endAtPoints })),
];

function NewSheet({ group }: GroupProps) {
  const t = useText(messages);
  const router = useRouter();
  const named = group.roster.filter(({ name }) => name !== '');
  const [lines, setLines] = useState<number[]>([]);
  const [end, setEnd] = useState(3);
  const names = lines.map((line) => named.find(({ number }) => number === line)?.name ?? '');
  // The same choices make the same sheet, so a second tap or a second try makes no other.
  const [ids] = useState(new Map<string, string>());
  const start = useAction(async () => {
    const choices = JSON.stringify([lines, end]);
    const id = ids.get(choices) ?? randomId();
    ids.set(choices, id);
    router.push(await startSheet(group.id, { id, names, ...ENDS[end] }, lines));
  });
  const fits = lines.length >= SEAT_COUNT.min && lines.length <= SEAT_COUNT.max;
  return (
    <Stack>
      <Picker label={t('whoPlays')} lines={named} picked={lines} onChange={setLines} />
      {fits && <p className="muted">{t('seated', { names: names.join(', ') })}</p>}
      <AddPeople group={group} />
      <SelectField label={t('end')} value={end} onChange={({ target }) => setEnd(Number(target.value))}>
        {ENDS.map((each, index) => (
          <option key={index} value={index}>
            {'rounds' in each ? t('afterRounds', each) : t('atPoints', each)}
          </option>
        ))}
      </SelectField>
      <ErrorNotice error={start.error} />
      <Button variant="primary" disabled={!fits} busy={start.pending} onClick={() => start.run()}>
        {t('startSheet')}
      </Button>
    </Stack>
  );
}

/** Each makes something for the group, and gives the path of its page. */
const STARTS = {
  async table({ id: groupId }: Group) {
    return gamePath(
      await openTable({ input: { seatCount: SEAT_COUNT.max, visibility: 'UNLISTED', groupId }, bots: [] }),
    );
  },
  async challenge(group: Group) {
    const { id } = (await command(CreateChallengeDocument, (commandId) => ({ ...CHALLENGE, commandId })))
      .createChallenge;
    await send(group, AddGroupChallengeDocument, { challengeId: id });
    return activityPath({ kind: 'CHALLENGE', id });
  },
  async evening(group: Group) {
    const name = `${Array.from(group.name).slice(0, 75).join('')} ${new Date().getFullYear()}`;
    const season = group.seasons[0] ?? (await send(group, CreateSeasonDocument, { name })).createSeason;
    return `/tournaments/?season=${season.id}`;
  },
};
type Kind = keyof typeof STARTS;

export function Start({ group }: GroupProps) {
  const t = useText(messages);
  const router = useRouter();
  const [isSheetOpen, setSheetOpen] = useState(false);
  const [chosen, setChosen] = useState<Kind | null>(null);
  const { run, pending, done, error } = useAction(async (kind: Kind) => {
    setChosen(kind);
    router.push(await STARTS[kind](group));
  });
  const way = (kind: Kind) => ({
    title: t(kind),
    detail: t(`${kind}Detail`),
    busy: (pending || done) && chosen === kind,
    to: () => done || run(kind),
  });
  return (
    <Panel title={t('play')}>
      <Ways>
        <Way tone="main" icon="cards" {...way('table')} />
        <Way icon="edit" title={t('sheet')} detail={t('sheetDetail')} to={() => setSheetOpen(true)} />
        <Way icon="flag" {...way('challenge')} />
        {group.canOrganise && <Way icon="trophy" {...way('evening')} />}
      </Ways>
      <ErrorNotice error={error} answers />
      <Dialog open={isSheetOpen} onClose={() => setSheetOpen(false)} title={t('sheet')}>
        {isSheetOpen && <NewSheet group={group} />}
      </Dialog>
    </Panel>
  );
}
