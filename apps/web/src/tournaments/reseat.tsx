import { useState } from 'react';
import { MoveEntrantDocument, SwapEntrantsDocument } from '../generated/graphql';
import { useText } from '../language';
import { Choice, Form, SelectField, useForm } from '../ui';
import { messages } from './messages';
import { organiserMessages } from './organiser-messages';
import { slipMessages } from './slip-messages';
import { runningSitting, send, type Sitting, tableWith, type TournamentProps, useEntrantName } from './tournament';

interface ReseatProps extends TournamentProps {
  readonly entrant: number;
  /** Without one, it is about the seating drawn. */
  readonly sitting: Sitting | undefined;
  readonly onDone: () => void;
}

function Swap({ tournament, entrant, sitting, onDone }: ReseatProps) {
  const t = useText(organiserMessages);
  const slips = useText(slipMessages);
  const common = useText(messages);
  const nameOf = useEntrantName(tournament);
  const [other, setOther] = useState(0);
  const [chosen, setChosen] = useState<'fromNow' | 'fromStart' | null>(null);
  const tables = sitting?.tables ?? tournament.nextSeating ?? [];
  const [own, theirs] = [tableWith(sitting?.tables, entrant), tableWith(sitting?.tables, other)];
  const hasPoints = [own, theirs].some((table) => table && table.roundsPlayed > 0);
  const mustMend = sitting?.ended || own?.over || theirs?.over;
  const when = mustMend ? 'fromStart' : (chosen ?? (hasPoints && own !== theirs ? 'fromStart' : 'fromNow'));
  const swap = useForm(() => {
    const how = { sitting: sitting?.number ?? null, withPoints: when === 'fromStart' };
    return send(tournament, SwapEntrantsDocument, { entrant, other, ...how }).then(onDone);
  });
  if (!tableWith(tables, entrant)) return null;
  return (
    <Form action={swap} submit={t('swap')} variant="secondary">
      <SelectField
        label={t('swapWith')}
        required
        value={other || ''}
        onChange={({ target }) => setOther(Number(target.value))}
      >
        <option value="" />
        {tables.map(({ number: table, entrants }) => (
          <optgroup key={table} label={common('table', { table })}>
            {entrants.map(
              ({ number }) =>
                number !== entrant && (
                  <option key={number} value={number}>
                    {nameOf(number)}
                  </option>
                ),
            )}
          </optgroup>
        ))}
      </SelectField>
      {sitting && (
        <Choice
          label={slips('since', { sitting: sitting.number })}
          help={slips(`${when}Means`)}
          disabled={mustMend}
          value={when}
          options={(['fromNow', 'fromStart'] as const).map((value) => ({ value, label: slips(value) }))}
          onChange={setChosen}
        />
      )}
    </Form>
  );
}

function Move({ tournament, entrant, sitting, onDone }: ReseatProps & { sitting: Sitting }) {
  const t = useText(organiserMessages);
  const own = tableWith(sitting.tables, entrant);
  const others = sitting.tables.filter((table) => table !== own && !table.over);
  const move = useForm((field) =>
    send(tournament, MoveEntrantDocument, { entrant, table: Number(field('table')) || null }).then(onDone),
  );
  if (own?.over || (!own && others.length === 0)) return null;
  return (
    <Form action={move} submit={t('move')} variant="secondary">
      <SelectField name="table" label={t('moveTo')} required>
        <option value="" />
        {others.map(({ number, entrants }) => (
          <option key={number} value={number}>
            {t('tableOf', { table: number, count: entrants.length })}
          </option>
        ))}
        {own && <option value="0">{t('noShow')}</option>}
      </SelectField>
    </Form>
  );
}

/** Seats change in the seating drawn or, in person, in any sitting. */
export function Reseat(props: ReseatProps) {
  const { tournament, sitting } = props;
  if (sitting && !tournament.inPerson) return null;
  return (
    <>
      <Swap {...props} />
      {sitting && sitting === runningSitting(tournament) && <Move {...props} sitting={sitting} />}
    </>
  );
}
