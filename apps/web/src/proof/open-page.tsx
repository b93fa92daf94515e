'use client';

import { Suspense, useMemo, useState } from 'react';
import { outlineOf } from '../studio/outline';
import { usePlace } from '../studio/use-place';
import { lazyPart, Loading } from '../ui';
import { openedText, useRecordDraft } from './kept-text';
import { OpenForm } from './open-form';
import { openText } from './opened';
import { OpenedGame } from './opened-game';
import { useServerView } from './server-view';

const CardPad = lazyPart(() => import('./card-pad'));

/** Replays a record or an evidence file in the browser. With a step in the address it shows the game, or else a form. */
export function OpenPage() {
  const [place, moveTo] = usePlace();
  const draft = useRecordDraft();
  const [given, setGiven] = useState(() => {
    const text = openedText.recall();
    return text === null ? null : { text, opened: openText(text) };
  });
  const server = useServerView(given?.opened.kind === 'evidence' ? given.opened.report : null);
  // A file of another server is not at fault for that, so it is held to this one's keys only if it names one.
  const opened = useMemo(
    () => (given && server?.names ? openText(given.text, server.keys) : given?.opened),
    [given, server],
  );

  function open(text: string) {
    const found = openText(text);
    openedText.remember(text);
    // A record with a fault must be in the box to be mended. Any other goes there only if nothing is in its way.
    if (found.kind === 'fault' || (found.kind === 'record' && draft.text.trim() === '')) draft.replace(text);
    setGiven({ text, opened: found });
    if (!found.game) return;
    const { opening, last } = outlineOf(found.game);
    const failed = found.kind === 'evidence' && found.report.verdict === 'FAILED';
    moveTo({ step: failed ? last : opening, seat: null, panel: found.kind === 'evidence' ? 'proof' : null }, true);
  }

  if (given && opened?.game && place.step !== null) {
    return <OpenedGame {...{ opened, place, server }} game={opened.game} text={given.text} onMove={moveTo} />;
  }
  if (place.panel === 'pad') {
    return (
      <Suspense fallback={<Loading />}>
        <CardPad onOpen={open} />
      </Suspense>
    );
  }
  const last = given && opened ? { text: given.text, opened } : null;
  return <OpenForm last={last} onOpen={open} onPad={() => moveTo({ step: null, panel: 'pad' }, true)} />;
}
