import { useState } from 'react';
import { request, useAction } from '../api';
import { MyRecordsDocument, type MyRecordsQuery } from '../generated/graphql';
import { useText } from '../language';
import { Button, ErrorNotice, Notice, Panel, Row, saveFile } from '../ui';
import { messages } from './messages';

interface Progress {
  readonly count: number;
  /** Games whose log cannot be read. They must not cost the player the others. */
  readonly damaged: number;
}

const AT_START: Progress = { count: 0, damaged: 0 };

/** A record file holds one game, so they come as an archive, named as `papayoo export --all` names them. */
export async function downloadRecords(
  onProgress: (progress: Progress) => void,
  name = 'papayoo-games.zip',
  otherFiles: Readonly<Record<string, string>> = {},
): Promise<void> {
  onProgress(AT_START);
  const { strToU8, zipSync } = await import('fflate');
  const files = new Map<string, Uint8Array>();
  let damaged = 0;
  let after: string | null = null;
  do {
    const { myRecords }: MyRecordsQuery = await request(MyRecordsDocument, { after }, { partial: true });
    for (const { createdAt, gameId, text } of myRecords.nodes) {
      if (text === null) damaged++;
      else files.set(`${createdAt.slice(0, 10)}-${gameId}.txt`, strToU8(text));
    }
    onProgress({ count: files.size, damaged });
    after = myRecords.pageInfo.endCursor;
  } while (after !== null);
  for (const [path, text] of Object.entries(otherFiles)) files.set(path, strToU8(text));
  if (files.size > 0) saveFile(name, zipSync(Object.fromEntries(files)), 'application/zip');
}

export function Records() {
  const t = useText(messages);
  const [{ count, damaged }, setProgress] = useState(AT_START);
  const download = useAction(() => downloadRecords(setProgress));
  return (
    <Panel title={t('recordsTitle')}>
      <p className="muted">{t('recordsLead')}</p>
      <Row>
        <Button icon="download" busy={download.pending} onClick={() => download.run()}>
          {t('download')}
        </Button>
        <span role="status" className="muted">
          {download.pending && t('downloading', { count })}
          {download.done && t('downloaded', { count })}
        </span>
      </Row>
      {damaged > 0 && <Notice tone="warning">{t('damaged', { damaged })}</Notice>}
      <ErrorNotice error={download.error} answers />
    </Panel>
  );
}
