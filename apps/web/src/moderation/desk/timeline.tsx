import { FULL_SIGHT } from '@papayoo/engine';
import { use, useState } from 'react';
import { ApiError, usePages } from '../../api';
import {
  AuditTimelineDocument,
  type AuditTimelineQuery,
  type MomentKind,
  type WholeCaseFragment,
} from '../../generated/graphql';
import { useFormatter, useText } from '../../language';
import { type Moment, MomentContext } from '../../studio/moment';
import { SentenceText } from '../../studio/sentence-text';
import { useStepSentence } from '../../studio/use-step-sentence';
import { Badge, Choice, PagedList, PlayerName, useErrorText } from '../../ui';
import { auditMessages } from './audit-messages';
import { CardRow } from './card-row';
import styles from './desk.module.css';
import { StepButton } from './step-button';

type Line = AuditTimelineQuery['audit']['timeline']['nodes'][number];

const SCOPES = ['around', 'whole', 'asides'] as const;
const ASIDES: MomentKind[] = ['CONNECTED', 'DISCONNECTED', 'CHAT', 'REFUSED'];
const STEPS_BEFORE = 8;

/** The game's events at the server's times, with the connections, chat and refused commands between them. */
export function Timeline({ of }: { of: WholeCaseFragment }) {
  const t = useText(auditMessages);
  const [scope, setScope] = useState<(typeof SCOPES)[number]>('around');
  const step = Math.max(1, (of.step ?? 1) - STEPS_BEFORE);
  const variables = {
    gameId: of.id,
    fromSeq: scope === 'around' ? step : 1,
    kinds: scope === 'asides' ? ASIDES : null,
  };
  const lines = usePages(AuditTimelineDocument, variables, ({ audit: { timeline } }) => ({
    items: timeline.nodes,
    next: timeline.pageInfo.endCursor,
  }));
  return (
    <>
      <Choice
        label={t('scope')}
        hideLabel
        value={scope}
        onChange={setScope}
        options={SCOPES.map((value) => ({ value, label: t(value, { step }) }))}
      />
      <PagedList pages={lines} empty={t('nothing')}>
        {(line) => <TimelineLine key={line.id} line={line} />}
      </PagedList>
    </>
  );
}

function TimelineLine({ line }: { line: Line }) {
  const t = useText(auditMessages);
  const format = useFormatter();
  const errorText = useErrorText();
  const moment = use(MomentContext);
  const { kind, seq, player, cards, code, actor, thinkingMs } = line;
  const told = kind === 'EVENT' && moment !== null && seq <= moment.game.events.length;
  return (
    <li className={styles.moment} data-kind={kind} aria-current={told && moment.step === seq ? 'step' : undefined}>
      <time dateTime={line.at} title={line.at}>
        {format.dateTime(new Date(line.at), { timeStyle: 'medium' })}
      </time>
      <span>
        {told ? (
          <ToldEvent moment={moment} seq={seq} />
        ) : (
          <>
            <b>{player && <PlayerName player={player} />}</b> {kind === 'EVENT' ? line.eventType : t(kind)}{' '}
            {cards && <CardRow cards={cards} />} {kind === 'CHAT' && <q dir="auto">{line.text ?? '…'}</q>}
            {code && errorText(new ApiError({ message: '', extensions: { code } }))}
          </>
        )}{' '}
        {thinkingMs !== null && <small className="muted">{t('thought', { seconds: thinkingMs / 1000 })}</small>}{' '}
        {(actor === 'CLOCK' || actor === 'STAND_IN') && <Badge tone="warning">{t(actor)}</Badge>}
      </span>
      <StepButton step={seq}>{t('step', { step: seq })}</StepButton>
    </li>
  );
}

function ToldEvent({ moment, seq }: { moment: Moment; seq: number }) {
  return <SentenceText sentence={useStepSentence(moment.game, 'written')(seq, FULL_SIGHT)} />;
}
