import { useEffect, useState } from 'react';
import { useQuery, useShareUrl, useToken } from '../api';
import type { Game } from '../game';
import { GameElsewhereDocument } from '../generated/graphql';
import { useLanguage, useText } from '../language';
import { useMoment } from '../studio/moment';
import { makeSearch } from '../studio/place';
import { Button, CopyField, Notice, Row, saveFile } from '../ui';
import styles from './proof.module.css';
import { shareMessages } from './share-messages';

/** This moment as a picture, and as a viewer on another site. The server says which of them a game may have. */
export function ShareElsewhere({ game }: { game: Game }) {
  const t = useText(shareMessages);
  const { id, inviteCode } = game;
  const { step, seat } = useMoment();
  const offered = useQuery(GameElsewhereDocument, { id, inviteCode }).data?.game;
  const viewer = useShareUrl(`/embed/games/${id}${makeSearch('', { step, seat, panel: null })}`);
  const frame = `<iframe src="${viewer.replace('&', '&amp;')}" title="Papayoo" width="600" height="640" style="max-width:100%;border:0"></iframe>`;
  return (
    <>
      {offered?.hasPictures && (
        <section className={styles.part}>
          <h3>{t('picture')}</h3>
          <Picture game={game} />
        </section>
      )}
      {offered?.isEmbeddable && (
        <div className={styles.part}>
          <CopyField label={t('embed')} value={frame} />
          <p>{t('aboutEmbed')}</p>
        </div>
      )}
    </>
  );
}

/** Fetched with the token, since a private game or a members-only site gives a visitor none. */
function usePicture(path: string, name: string) {
  const token = useToken();
  const [attempt, setAttempt] = useState(0);
  const [held, setHeld] = useState<{ key: string; file?: File; url?: string } | null>(null);
  const key = `${attempt} ${path}`;

  useEffect(() => {
    const leaving = new AbortController();
    let url: string | undefined;
    async function load(): Promise<void> {
      const headers: HeadersInit = token === null ? {} : { authorization: `Bearer ${token}` };
      const response = await fetch(path, { headers, signal: leaving.signal });
      if (!response.ok) throw new Error(`The picture was refused with ${response.status}.`);
      const file = new File([await response.blob()], name, { type: 'image/png' });
      setHeld({ key, file, url: (url = URL.createObjectURL(file)) });
    }
    load().catch(() => leaving.signal.aborted || setHeld({ key }));
    return () => {
      leaving.abort();
      if (url) URL.revokeObjectURL(url);
    };
  }, [path, name, token, key]);

  const current = held?.key === key ? held : null;
  return { ...current, failed: current !== null && !current.file, retry: () => setAttempt(attempt + 1) };
}

function Picture({ game: { id, inviteCode } }: { game: Game }) {
  const t = useText(shareMessages);
  const { step, seat } = useMoment();
  const others = new URLSearchParams({ lang: useLanguage(), ...(inviteCode !== null && { invite: inviteCode }) });
  const path = `/games/${id}/picture.png${makeSearch(others.toString(), { step, seat, panel: null })}`;
  const { file, url, failed, retry } = usePicture(path, `papayoo-${id}-${step}.png`);
  if (failed) {
    const again = (
      <Button size="small" onClick={retry}>
        {t('retry')}
      </Button>
    );
    return <Notice action={again}>{t('noPicture')}</Notice>;
  }
  const canSend = file && 'canShare' in navigator && navigator.canShare({ files: [file] });
  return (
    <>
      {url ? (
        <img className={styles.picture} src={url} alt={t('pictureOf', { step })} />
      ) : (
        <div className={styles.picture} />
      )}
      <Row>
        <Button size="small" icon="download" busy={!file} onClick={() => file && saveFile(file.name, file, file.type)}>
          {t('savePicture')}
        </Button>
        {canSend && (
          // It rejects when the reader closes the system's sheet.
          <Button size="small" icon="share" onClick={() => void navigator.share({ files: [file] }).catch(() => null)}>
            {t('sendPicture')}
          </Button>
        )}
      </Row>
    </>
  );
}
