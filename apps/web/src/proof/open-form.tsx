import { type Fault, LINE_BREAK } from '@papayoo/record';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useStored } from '../api';
import { useLanguage, useText } from '../language';
import { Button, Icon, Notice, Page, Panel, Row, TextArea } from '../ui';
import { exampleRecord } from './example';
import { FaultNotice } from './fault-notice';
import { wordFault } from './fault-words';
import { useRecordDraft } from './kept-text';
import { openMessages } from './open-messages';
import styles from './open.module.css';
import { type Opened, readFile } from './opened';
import { padEntry } from './pad-entry';
import shared from './proof.module.css';
import { VerifyReport } from './verify-report';

interface OpenFormProps {
  /** The text that was last opened, and what came of it. */
  last: { text: string; opened: Opened } | null;
  onOpen: (text: string) => void;
  onPad: () => void;
}

export function OpenForm({ last, onOpen, onPad }: OpenFormProps) {
  const t = useText(openMessages);
  const language = useLanguage();
  const isEntering = useStored(padEntry) !== null;
  const { text: draft, type: setDraft, bringBack } = useRecordDraft();
  const [trouble, setTrouble] = useState<'tooLarge' | 'unreadable' | Fault | null>(null);
  const area = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);

  function open(text: string) {
    setTrouble(null);
    onOpen(text);
  }
  /** It goes on top of the box as it now is, with whatever was typed since the fault was found. */
  function addHeader(line: string) {
    const text = `${line}\n${draft}`;
    setDraft(text);
    open(text);
  }
  async function take(file: File | undefined) {
    if (!file) return;
    const read = await readFile(file).catch(() => undefined);
    if (!read) setTrouble(read === null ? 'tooLarge' : 'unreadable');
    else if (read.ok) open(read.text);
    else setTrouble(read.fault);
  }
  const dragging = useDrop((file) => void take(file));

  function selectLine(line: number) {
    const field = area.current;
    if (!field) return;
    const lines = field.value.split(LINE_BREAK);
    const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    field.focus();
    field.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    field.scrollTop = ((line - 1) / lines.length) * field.scrollHeight - field.clientHeight / 2;
  }

  const outcome = trouble ? null : last?.opened;
  return (
    <Page narrow title={t('title')} lead={t('lead')}>
      {trouble && (
        <Notice tone="danger">{typeof trouble === 'string' ? t(trouble) : wordFault(trouble, language)}</Notice>
      )}
      {last && outcome?.kind === 'fault' && (
        <FaultNotice text={last.text} fault={outcome.fault} onEdit={selectLine} onHeader={addHeader} />
      )}
      {outcome?.kind === 'evidence' && !outcome.game && (
        <VerifyReport report={outcome.report} names={[]} knownNames={null} />
      )}
      <Panel>
        <p>{t('aboutPad')}</p>
        <Row>
          <Button icon="cards" onClick={onPad}>
            {t(isEntering ? 'resumePad' : 'pad')}
          </Button>
        </Row>
      </Panel>
      <Panel>
        <div className={styles.drop} data-dragging={dragging || undefined}>
          <Icon name="upload" size={26} />
          <span>{t('drop')}</span>
          <Button size="small" icon="file" onClick={() => picker.current?.click()}>
            {t('choose')}
          </Button>
          <input
            ref={picker}
            type="file"
            hidden
            onChange={({ target }) => {
              void take(target.files?.[0]);
              // Choosing the same file again, once it is mended, must count as a change.
              target.value = '';
            }}
          />
        </div>
        <TextArea
          ref={area}
          className={shared.source}
          label={t('paste')}
          help={t('help')}
          value={draft}
          rows={10}
          wrap="off"
          dir="ltr"
          spellCheck={false}
          autoCapitalize="off"
          autoCorrect="off"
          onChange={({ target }) => setDraft(target.value)}
        />
        <Row>
          <Button variant="primary" icon="play" onClick={() => open(draft)}>
            {t('replay')}
          </Button>
          {draft.trim() === '' && <Button onClick={() => setDraft(exampleRecord(language))}>{t('example')}</Button>}
          {bringBack && (
            <Button icon="back" onClick={bringBack}>
              {t('bringBack')}
            </Button>
          )}
        </Row>
      </Panel>
    </Page>
  );
}

/** Takes a file dropped anywhere on the page, where a near miss would otherwise leave it. True while one hovers. */
function useDrop(onFile: (file: File | undefined) => void): boolean {
  const [dragging, setDragging] = useState(false);
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setDragging(event.type === 'dragover');
    if (event.type === 'drop') onFile(event.dataTransfer.files[0]);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return dragging;
}
