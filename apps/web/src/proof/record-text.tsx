import { useState } from 'react';
import { useText } from '../language';
import { Button, copyText, Row, saveFile, TextArea } from '../ui';
import styles from './proof.module.css';
import { shareMessages } from './share-messages';

/** A game record, to read, copy or save. */
export function RecordText({ text, fileName }: { text: string; fileName: string }) {
  const t = useText(shareMessages);
  const [copied, setCopied] = useState<boolean | null>(null);
  return (
    <>
      <TextArea className={styles.source} label={t('record')} hideLabel value={text} readOnly rows={5} wrap="off" />
      <Row>
        <Button size="small" icon={copied ? 'check' : 'copy'} onClick={() => void copyText(text).then(setCopied)}>
          {t('copyRecord')}
        </Button>
        <Button size="small" icon="download" onClick={() => saveFile(fileName, text)}>
          {t('saveRecord')}
        </Button>
        <span role="status" className="muted">
          {copied !== null && t(copied ? 'copied' : 'copyByHand')}
        </span>
      </Row>
    </>
  );
}
