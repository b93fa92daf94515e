import { hasEnded } from '@papayoo/engine';
import { useState } from 'react';
import { useAction, useQuery, useShareUrl } from '../api';
import { type Game, gamePath, browserEvidenceOf } from '../game';
import { GameRecordDocument } from '../generated/graphql';
import { useText } from '../language';
import { useMoment } from '../studio/moment';
import { makeSearch } from '../studio/place';
import { useGameHome } from '../slots';
import { SharedDealsLink } from '../table/shared-deals-link';
import { Button, Checkbox, CopyField, ErrorNotice, Loading, Row, saveFile } from '../ui';
import { fetchEvidence, saveEvidence } from './evidence';
import { useVisibility } from './import-visibility';
import styles from './proof.module.css';
import { RecordText } from './record-text';
import { ShareElsewhere } from './share-elsewhere';
import { shareMessages } from './share-messages';

/** The ways to take a game elsewhere: a link to this moment, its picture, a viewer for other sites, its record and its evidence. */
export default function Share({ game }: { game: Game }) {
  const t = useText(shareMessages);
  const { step, seat, panel } = useMoment();
  const invite = game.inviteCode === null ? '' : new URLSearchParams({ invite: game.inviteCode }).toString();
  const path = gamePath(game.id) + makeSearch(invite, { step, seat, panel });
  const url = useShareUrl(path);
  const home = useGameHome(game.latest.setup.belongsTo);
  const hidden = useVisibility(game) === 'PRIVATE';
  return (
    <>
      <div className={styles.part}>
        {home && game.latest.setup.opens === 'WITH_SET' && <SharedDealsLink home={home} />}
        <CopyField label={t('link')} value={url} />
        {hidden && <p>{t(game.inviteCode === null ? 'privateLink' : 'invitingLink')}</p>}
      </div>
      <ShareElsewhere game={game} />
      <section className={styles.part}>
        <h3>{t('record')}</h3>
        <p>{t(hasEnded(game.latest) ? 'aboutRecord' : 'aboutRunningRecord')}</p>
        <Record game={game} />
      </section>
      <section className={styles.part}>
        <h3>{t('evidence')}</h3>
        <p>{t(hasEnded(game.latest) ? 'aboutEvidence' : 'evidenceLater')}</p>
        {hasEnded(game.latest) && <EvidenceButtons game={game} />}
      </section>
    </>
  );
}

function Record({ game: { id, inviteCode } }: { game: Game }) {
  const t = useText(shareMessages);
  // Asked for on opening, as Safari refuses to copy text that arrives after the click.
  const { data, error, refresh } = useQuery(GameRecordDocument, { id, inviteCode });
  const [withPrivate, setWithPrivate] = useState(false);
  if (!data) return error ? <ErrorNotice error={error} onRetry={refresh} /> : <Loading />;
  const { record, ownRecord } = data.game ?? {};
  if (!record || !ownRecord) return <p>{t('noRecord')}</p>;
  return (
    <>
      {record !== ownRecord && (
        <Checkbox label={t('withPrivate')} checked={withPrivate} onChange={() => setWithPrivate(!withPrivate)} />
      )}
      <RecordText text={withPrivate ? ownRecord : record} fileName={`papayoo-${id}.txt`} />
    </>
  );
}

function EvidenceButtons({ game }: { game: Game }) {
  const t = useText(shareMessages);
  const download = useAction(async () => saveEvidence(game.id, await fetchEvidence(game)));
  const kept = browserEvidenceOf(game.id);
  const saveKept = () => {
    const text = JSON.stringify(kept, (name, value: unknown) => (name === 'keptAt' ? undefined : value), 2);
    saveFile(`papayoo-${game.id}.receipts.json`, `${text}\n`, 'application/json');
  };
  return (
    <>
      <Row>
        <Button size="small" icon="download" busy={download.pending} onClick={() => download.run()}>
          {t('saveEvidence')}
        </Button>
        {kept && (
          <Button size="small" icon="key" onClick={saveKept}>
            {t('saveKept')}
          </Button>
        )}
      </Row>
      <ErrorNotice error={download.error} />
    </>
  );
}
