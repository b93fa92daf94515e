import { useState } from 'react';
import { command, useAction } from '../api';
import { people, SeatPicker } from '../cases/seat-picker';
import { Thread } from '../cases/thread';
import {
  AddCaseNoteDocument,
  ClaimCaseDocument,
  ReleaseCaseDocument,
  type WholeCaseFragment,
  WriteToPartiesDocument,
} from '../generated/graphql';
import { useText } from '../language';
import { Button, DialogButton, ErrorNotice, Form, Notice, RelativeTime, TextArea, useForm } from '../ui';
import { AppealForm, RulingForm } from './decision';
import { messages } from './messages';
import { StepButton } from './step-button';

interface Props {
  of: WholeCaseFragment;
}

export function CaseThread({ of }: Props) {
  const t = useText(messages);
  return (
    <>
      {of.mayClaim && !of.holdsClaim && of.status !== 'CLOSED' && <Notice>{t('claimHint')}</Notice>}
      <Thread
        of={of}
        stepLink={(step, label) => <StepButton step={step}>{label}</StepButton>}
        rulingActions={() => null}
      />
      {of.claim && (
        <p className="muted">
          {t('lapses')} <RelativeTime at={of.claim.until} />.
        </p>
      )}
    </>
  );
}

/** The server says what the reader may do now, and only that is offered. */
export function CaseActions({ of }: Props) {
  const t = useText(messages);
  const gameId = of.id;
  const claim = useAction(() => command(ClaimCaseDocument, (commandId) => ({ gameId, commandId })));
  const release = useAction(() => command(ReleaseCaseDocument, (commandId) => ({ gameId, commandId })));
  const appealed = of.entries.find(({ ruling }) => ruling?.mayDecide)?.ruling;
  return (
    <>
      {of.mayRule && (
        <DialogButton icon="scales" label={t('rule')} primary>
          {() => <RulingForm of={of} />}
        </DialogButton>
      )}
      {appealed && (
        <DialogButton icon="scales" label={t('decide')} primary>
          {() => <AppealForm of={of} ruling={appealed} />}
        </DialogButton>
      )}
      {of.holdsClaim && (
        <DialogButton icon="send" label={t('write')}>
          {(close) => <MessageForm of={of} onDone={close} />}
        </DialogButton>
      )}
      {of.mayClaim && (
        <Button
          size="small"
          variant={of.holdsClaim ? 'secondary' : 'primary'}
          busy={claim.pending}
          onClick={() => claim.run()}
        >
          {t(of.holdsClaim ? 'renew' : 'claimIt')}
        </Button>
      )}
      {of.mayRelease && (
        <Button size="small" busy={release.pending} onClick={() => release.run()}>
          {t('release')}
        </Button>
      )}
      <DialogButton icon="edit" label={t('note')}>
        {(close) => <NoteForm of={of} onDone={close} />}
      </DialogButton>
      <ErrorNotice error={claim.error ?? release.error} />
    </>
  );
}

function NoteForm({ of, onDone }: Props & { onDone: () => void }) {
  const t = useText(messages);
  const note = useForm((field) =>
    command(AddCaseNoteDocument, (commandId) => ({ gameId: of.id, commandId, text: field('text') })).then(onDone),
  );
  return (
    <Form action={note} submit={t('save')}>
      <TextArea label={t('noteWords')} hint={t('noteHint')} name="text" required maxLength={4000} />
    </Form>
  );
}

function MessageForm({ of, onDone }: Props & { onDone: () => void }) {
  const t = useText(messages);
  const seats = people(of.seats);
  const complained = (id: string) => of.entries.some(({ complaint, author }) => complaint && author?.id === id);
  const [toSeats, setToSeats] = useState(() =>
    seats.filter(({ player }) => complained(player.id)).map(({ seat }) => seat),
  );
  const message = useForm((field) =>
    command(WriteToPartiesDocument, (commandId) => ({ gameId: of.id, commandId, toSeats, text: field('text') })).then(
      onDone,
    ),
  );
  return (
    <Form action={message} submit={t('send')}>
      <SeatPicker label={t('recipients')} seats={seats} picked={toSeats} onChange={setToSeats} />
      <TextArea label={t('messageWords')} name="text" required maxLength={4000} />
    </Form>
  );
}
