import { useEffect, useState } from 'react';
import { command, request, useToken } from '../api';
import { gamePath } from '../game/address';
import {
  AcknowledgeNoticesDocument,
  AppealRulingDocument,
  ReplyToCaseDocument,
  type WholeCaseFragment,
} from '../generated/graphql';
import { useText } from '../language';
import { ButtonLink, DialogButton, Form, Page, Panel, TextArea, useForm } from '../ui';
import { CaseBadges } from './case-list';
import { messages } from './messages';
import { readStanding } from './standing';
import { Thread } from './thread';

/** A case as a player in it sees it. Opening it counts as reading its notices. */
export function PartyCase({ of }: { of: WholeCaseFragment }) {
  const t = useText(messages);
  const token = useToken();
  const { id: gameId, lastNoticeSeq: seq } = of;
  useEffect(() => {
    if (seq === 0) return;
    request(AcknowledgeNoticesDocument, { gameId, seq }).then(
      () => readStanding(token),
      () => undefined,
    );
  }, [gameId, seq, token]);

  const [replies, setReplies] = useState(0);
  const reply = useForm(async (field) => {
    await command(ReplyToCaseDocument, (commandId) => ({ gameId, commandId, text: field('text') }));
    setReplies(replies + 1);
  });

  return (
    <Page title={t('title')} narrow actions={<CaseBadges of={of} />}>
      <Panel title={t('thread')}>
        <Thread
          of={of}
          stepLink={(step, label) => (
            <ButtonLink href={gamePath(gameId, null, step)} size="small" icon="cards">
              {label}
            </ButtonLink>
          )}
          rulingActions={(ruling) =>
            ruling.mayAppeal && (
              <DialogButton icon="scales" label={t('appeal')}>
                {() => <Appeal gameId={gameId} ruling={ruling.seq} />}
              </DialogButton>
            )
          }
        />
        {of.mayReply && (
          <Form action={reply} submit={t('send')}>
            <TextArea key={replies} label={t('reply')} name="text" required maxLength={4000} />
          </Form>
        )}
      </Panel>
      <ButtonLink href={gamePath(gameId, null, of.step ?? undefined)} icon="cards">
        {t('replay')}
      </ButtonLink>
    </Page>
  );
}

function Appeal({ gameId, ruling }: { gameId: string; ruling: number }) {
  const t = useText(messages);
  const appeal = useForm((field) =>
    command(AppealRulingDocument, (commandId) => ({ gameId, ruling, commandId, text: field('text') })),
  );
  return (
    <Form action={appeal} submit={t('send')}>
      <TextArea label={t('appealWords')} hint={t('appealHint')} name="text" required maxLength={4000} />
    </Form>
  );
}
