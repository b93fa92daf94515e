import { useEffect } from 'react';
import { command, dropDrafts, request } from '../../api';
import { gamePath } from '../../game/address';
import {
  AcknowledgeNoticesDocument,
  AppealRulingDocument,
  ReplyToCaseDocument,
  type WholeCaseFragment,
} from '../../generated/graphql';
import { useText } from '../../language';
import { Slot } from '../../slots';
import { ButtonLink, DialogButton, Form, Page, Panel, Row, useForm } from '../../ui';
import { CaseBadges } from './case-list';
import { DraftWords } from './drafts';
import { messages } from './messages';
import { Thread } from './thread';

/** A case as a player in it sees it. Opening it counts as reading its notices. */
export function PartyCase({ of }: { of: WholeCaseFragment }) {
  const t = useText(messages);
  const { id: gameId, lastNoticeSeq: seq } = of;
  useEffect(() => {
    if (seq === 0) return;
    request(AcknowledgeNoticesDocument, { gameId, seq }).catch(() => undefined);
  }, [gameId, seq]);

  const reply = useForm(async (field) => {
    await command(ReplyToCaseDocument, (commandId) => ({ gameId, commandId, text: field('text') }));
    dropDrafts(`reply ${gameId}`);
  });

  return (
    <Page title={t(of.subject ? 'report' : 'title')} narrow actions={<CaseBadges of={of} />}>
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
            <DraftWords draft={`reply ${gameId}`} label={t('reply')} />
          </Form>
        )}
      </Panel>
      {(of.status === 'OPEN' || of.status === 'APPEALED') && <Slot name="awaiting" what="ruling" />}
      <Row>
        <ButtonLink href="/cases/" icon="back">
          {t('mine')}
        </ButtonLink>
        {!of.subject && (
          <ButtonLink href={gamePath(gameId, null, of.step ?? undefined)} icon="cards">
            {t('replay')}
          </ButtonLink>
        )}
      </Row>
    </Page>
  );
}

function Appeal({ gameId, ruling }: { gameId: string; ruling: number }) {
  const t = useText(messages);
  const draft = `appeal ${gameId} ${ruling}`;
  const appeal = useForm((field) =>
    command(AppealRulingDocument, (commandId) => ({ gameId, ruling, commandId, text: field('text') })).then(() =>
      dropDrafts(draft),
    ),
  );
  return (
    <Form action={appeal} submit={t('send')}>
      <DraftWords draft={draft} label={t('appealWords')} help={t('appealHelp')} />
    </Form>
  );
}
