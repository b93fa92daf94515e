import { use, useState } from 'react';
import { command, dropDrafts, useAction, useMe } from '../../api';
import { DraftWords } from '../cases/drafts';
import { people, SeatPicker } from '../cases/seat-picker';
import { Thread } from '../cases/thread';
import {
  AddCaseNoteDocument,
  ClaimCaseDocument,
  ReleaseCaseDocument,
  type WholeCaseFragment,
  WriteToPartiesDocument,
} from '../../generated/graphql';
import { useText } from '../../language';
import { MomentContext } from '../../studio/moment';
import { Button, ButtonLink, Checkbox, DialogButton, ErrorNotice, Form, Notice, RelativeTime, useForm } from '../../ui';
import { Answers } from './answers';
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
      {of.mayClaim && !of.holdsClaim && of.status !== 'CLOSED' && <Notice>{t('claimHelp')}</Notice>}
      {of.holdsClaim && !of.subject && <Answers of={of} />}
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
  const last = of.entries.at(-1);
  const myId = useMe().me?.id;
  const decided = (last?.kind === 'RULING' || last?.kind === 'APPEAL_DECISION') && last.author?.id === myId;
  const appealed = of.entries.find(({ ruling }) => ruling?.mayDecide)?.ruling;
  return (
    <>
      <ButtonLink href="/desk/" size="small" icon="back">
        {t('queue')}
      </ButtonLink>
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
      {decided && <Notice tone="good">{t('decided')}</Notice>}
      <ErrorNotice error={claim.error ?? release.error} />
    </>
  );
}

function NoteForm({ of, onDone }: Props & { onDone: () => void }) {
  const t = useText(messages);
  const draft = `note ${of.id}`;
  const shown = use(MomentContext)?.step;
  const note = useForm(async (field) => {
    const step = field('step') ? shown : null;
    await command(AddCaseNoteDocument, (commandId) => ({ gameId: of.id, commandId, step, text: field('text') }));
    dropDrafts(draft);
    onDone();
  });
  return (
    <Form action={note} submit={t('save')}>
      <DraftWords draft={draft} label={t('noteWords')} help={t('noteHelp')} />
      {shown !== undefined && <Checkbox name="step" label={t('noteOnStep', { step: shown })} defaultChecked />}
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
  const draft = `message ${of.id}`;
  const message = useForm(async (field) => {
    await command(WriteToPartiesDocument, (commandId) => ({ gameId: of.id, commandId, toSeats, text: field('text') }));
    dropDrafts(draft);
    onDone();
  });
  return (
    <Form action={message} submit={t('send')}>
      <SeatPicker label={t('recipients')} seats={seats} picked={toSeats} onChange={setToSeats} />
      <DraftWords draft={draft} label={t('messageWords')} />
    </Form>
  );
}
