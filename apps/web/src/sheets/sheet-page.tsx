'use client';

import { useSearchParams } from 'next/navigation';
import { isOver, roundOn } from '@papayoo/sheets/rules';
import Link from 'next/link';
import { useEffect, useState } from 'react';
import { keepAsking, useConnection, useStored, useSubscription, useToken } from '../api';
import { FollowSheetDocument } from '../generated/graphql';
import { useText } from '../language';
import { Slot } from '../slots';
import { ButtonLink, DialogButton, ErrorNotice, Loading, Notice, Page, Panel, useRouteId } from '../ui';
import { findBackup, restore } from './backup';
import { useCopies } from './copies';
import { type SheetCopy, sheetOf, type SheetProps } from './copy';
import { Deal } from './deal';
import { Disagreements } from './disagreements';
import { useDraftedLine } from './draft';
import { messages } from './messages';
import { useNames } from './names';
import { backupRefusal, receive } from './outbox';
import { Result } from './result';
import { roomMessages } from './room-messages';
import { RoundForm } from './round-form';
import { Scores } from './scores';
import { Sharing, Whereabouts } from './sharing';
import { SheetOptions } from './sheet-options';
import styles from './sheets.module.css';
import { writeRound } from './write-round';

function NextRound({ copy, sheet, names }: SheetProps) {
  const t = useText(messages);
  const { setup } = sheet;
  const next = sheet.lines.length + 1;
  // If another phone writes this round first, what is typed here stays this round's, and is not taken for the next.
  const drafted = useDraftedLine(copy.id);
  const line = Math.min(drafted ?? next, next);
  const round = roundOn(sheet, line);
  if (line === next && isOver(sheet)) return <Result {...{ copy, sheet, names }} />;
  if (copy.role === 'READER' && copy.place?.closed) return null;
  return (
    <Panel
      title={
        setup.rounds === null
          ? t('roundTo', { round, points: setup.endAtPoints ?? 0 })
          : t('roundOf', { round, rounds: setup.rounds })
      }
    >
      {line < next ? (
        <Notice tone="warning">{t('writtenMeanwhile', { round })}</Notice>
      ) : (
        <Deal {...{ sheet, round, names }} />
      )}
      {copy.role === 'READER' ? (
        <p className="muted">{t('readOnly')}</p>
      ) : (
        <RoundForm
          key={line}
          sheetId={copy.id}
          {...{ sheet, names, line }}
          onSave={(played) => writeRound({ copy, sheet, line }, played)}
        />
      )}
    </Panel>
  );
}

function OpenSheet({ copy, error }: { copy: SheetCopy; error: unknown }) {
  const t = useText(messages);
  const room = useText(roomMessages);
  const props = { copy, sheet: sheetOf(copy), names: useNames(copy) };
  const { place } = copy;
  const unsaved = useStored(backupRefusal);
  const actions = (
    <>
      <Whereabouts copy={copy} />
      <DialogButton icon="share" label={t('share')}>
        {() => <Sharing copy={copy} />}
      </DialogButton>
      <DialogButton icon="sliders" iconOnly label={t('options')}>
        {(close) => <SheetOptions {...props} onDone={close} />}
      </DialogButton>
    </>
  );
  return (
    <div className={styles.seats}>
      <Page
        narrow
        title={place ? t('place', { table: place.table, sitting: place.sitting }) : t('title')}
        lead={
          place && (
            <Link href={place.path} prefetch={false}>
              {place.title || t('toTournament')}
            </Link>
          )
        }
        actions={actions}
      >
        <ErrorNotice error={error} />
        {copy.sharing === 'PRIVATE' && unsaved && (
          <Notice tone="warning">{t(unsaved.code === 'LIMIT_EXCEEDED' ? 'backupsFull' : 'notBackedUp')}</Notice>
        )}
        {place?.closed && <Notice>{room(place.closed)}</Notice>}
        <Disagreements {...props} />
        <NextRound {...props} />
        {props.sheet.lines.length > 0 && <Scores {...props} />}
        {copy.sharing === 'SHARED' && !place && <Slot name="sharedSheet" sheetId={copy.id} />}
        <p className={styles.small}>{t('provesNothing')}</p>
      </Page>
    </div>
  );
}

export function SheetPage() {
  const t = useText(messages);
  const id = useRouteId();
  const copies = useCopies();
  const copy = copies?.find((each) => each.id === id);
  const key = useSearchParams().get('key') ?? copy?.key ?? null;
  const [unstored, setUnstored] = useState<unknown>(null);
  const shared = copies !== null && (copy?.sharing ?? 'SHARED') === 'SHARED';
  const refusal = useSubscription(
    FollowSheetDocument,
    shared ? { id, key } : null,
    ({ sheet }) => void receive(sheet).catch(setUnstored),
  );
  const lost = useConnection() === 'lost';
  const [sought, setSought] = useState<string | null>(null);
  const absent = copies !== null && !copy;
  const bearer = useToken();
  useEffect(() => {
    if (!absent) return undefined;
    const store = (backup: SheetCopy | null) => void (backup ? restore(backup).catch(setUnstored) : setSought(id));
    return keepAsking(
      () => findBackup(id),
      store,
      (error) => error.isUnsettled || setSought(id),
    );
  }, [absent, id, bearer]);

  if (copy) return <OpenSheet copy={copy} error={unstored} />;
  if (refusal?.code === 'NOT_FOUND' && sought === id) {
    return (
      <Page narrow title={t('missing')} lead={t('missingLead')}>
        <ButtonLink href="/sheets/">{t('newSheet')}</ButtonLink>
      </Page>
    );
  }
  return (
    <Page narrow title={t('title')}>
      <ErrorNotice error={(sought === id ? refusal : null) ?? unstored} />
      {lost ? <Notice tone="warning">{t('needsNetwork')}</Notice> : <Loading />}
    </Page>
  );
}
