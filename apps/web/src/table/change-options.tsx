import { fixedOptionsOf, isSlow, type Options } from '@papayoo/engine';
import { useState } from 'react';
import { command } from '../api';
import type { Game } from '../game';
import { ChangeTableOptionsDocument } from '../generated/graphql';
import { useText } from '../language';
import { Form, useForm } from '../ui';
import { PeopleFields, GameFields } from './option-fields';
import { asAllowed, FIRST_FORM, planOf, type TableForm } from './option-form';
import { messages } from './option-messages';

function clockFieldsOf({ turnSeconds, visibility }: Options): Partial<TableForm> {
  // A table with no clock gets one when it is made public, as a new one does.
  if (turnSeconds === null) return { clock: visibility === 'PUBLIC' ? 'off' : null };
  return isSlow({ turnSeconds })
    ? { clock: 'slow', slowSeconds: turnSeconds }
    : { clock: 'on', turnSeconds: String(turnSeconds) };
}

function formOf(options: Options): TableForm {
  const { seatCount, rounds, endAtPoints, passing, eightSeatDeck, visibility, rated, takesPrograms } = options;
  return {
    ...FIRST_FORM,
    ...{ seatCount, passing, eightSeatDeck, visibility, rated, takesPrograms },
    ...(endAtPoints === null ? { rounds: String(rounds) } : { toScore: true, endAtPoints: String(endAtPoints) }),
    ...clockFieldsOf(options),
  };
}

/** The host's form, in the waiting room. The table keeps its link and its players. */
export default function ChangeOptions({ game: { id: gameId, latest }, onDone }: { game: Game; onDone: () => void }) {
  const t = useText(messages);
  const [chosen, setChosen] = useState(() => formOf(latest.setup));
  const form = asAllowed(chosen);
  const room = {
    taken: latest.seats.filter(({ playerId }) => playerId !== null).length,
    fixed: fixedOptionsOf(latest),
  };
  const fields = { form, room, change: (changes: Partial<TableForm>) => setChosen({ ...chosen, ...changes }) };
  const save = useForm(async () => {
    const changes = planOf(form).input;
    const differs = Object.entries(changes).some(([name, value]) => Reflect.get(latest.setup, name) !== value);
    if (differs) await command(ChangeTableOptionsDocument, (commandId) => ({ gameId, changes, commandId }));
    onDone();
  });
  return (
    <Form action={save} submit={t('save')}>
      <GameFields {...fields} />
      <PeopleFields {...fields} />
      {room.fixed.length > 0 && <p className="muted">{t('keptForGuests')}</p>}
    </Form>
  );
}
