import { useState } from 'react';
import { downloadRecords } from '../account/records';
import { request, useAction, useMe, useQuery } from '../api';
import { GuestRetentionDocument, MyDataDocument } from '../generated/graphql';
import { useText } from '../language';
import { Button, ErrorNotice, Notice, Panel, Row } from '../ui';
import { messages } from './messages';

export default function MyData() {
  const t = useText(messages);
  const { me } = useMe();
  const days = useQuery(GuestRetentionDocument, {}).data?.privacy.guestDays;
  const [damaged, setDamaged] = useState(0);
  const download = useAction(async () => {
    const { myData } = await request(MyDataDocument, {});
    await downloadRecords((progress) => setDamaged(progress.damaged), 'papayoo-my-data.zip', { 'data.json': myData });
  });
  if (!me) return null;
  return (
    <Panel title={t('myData')}>
      <p className="muted">{t('myDataLead')}</p>
      {me.handle === null && days && <Notice tone="warning">{t('guestsErased', { days })}</Notice>}
      <Row>
        <Button icon="download" busy={download.pending} onClick={() => download.run()}>
          {t('download')}
        </Button>
      </Row>
      {damaged > 0 && <Notice tone="warning">{t('damaged', { damaged })}</Notice>}
      <ErrorNotice error={download.error} answers />
    </Panel>
  );
}
