import { useState } from 'react';
import { request, useAction } from '../api';
import { MyRecordsDocument, type MyRecordsQuery } from '../generated/graphql';
import { useText } from '../language';
import { Button, ErrorNotice, Panel, Row, saveFile } from '../ui';
import { messages } from './messages';

/** A record file holds one game, so they come as an archive, named as `papayoo export --all` names them. */
async function downloadRecords(onProgress: (count: number) => void): Promise<void> {
  const { strToU8, zipSync } = await import('fflate');
  const files: Record<string, Uint8Array> = {};
  let after: string | null = null;
  do {
    const { myRecords }: MyRecordsQuery = await request(MyRecordsDocument, { after });
    for (const { createdAt, gameId, text } of myRecords.nodes) {
      if (text !== null) files[`${createdAt.slice(0, 10)}-${gameId}.txt`] = strToU8(text);
    }
    onProgress(Object.keys(files).length);
    after = myRecords.pageInfo.endCursor;
  } while (after !== null);
  if (Object.keys(files).length > 0) saveFile('papayoo-games.zip', zipSync(files), 'application/zip');
}

export function Records() {
  const t = useText(messages);
  const [count, setCount] = useState(0);
  const download = useAction(() => {
    setCount(0);
    return downloadRecords(setCount);
  });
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
      <ErrorNotice error={download.error} />
    </Panel>
  );
}
