import { type Fault, LINE_BREAK } from '@papayoo/record';
import { useEffect, useRef } from 'react';
import { useLanguage, useText } from '../language';
import { Button, Notice, Row } from '../ui';
import { wordFault } from './fault-words';
import { openMessages } from './open-messages';
import styles from './open.module.css';

interface FaultNoticeProps {
  text: string;
  fault: Fault;
  onEdit: (line: number) => void;
  /** Is given a line to put at the top of the record. */
  onHeader: (line: string) => void;
}

const LETTERS = {
  french: { en: 'Letters: French', fr: 'Lettres : françaises' },
  english: { en: 'Letters: English', fr: 'Lettres : anglaises' },
} as const;

/** A fault, against the line that it is on, with the ways to mend it. */
export function FaultNotice({ text, fault, onEdit, onHeader }: FaultNoticeProps) {
  const t = useText(openMessages);
  const language = useLanguage();
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.scrollIntoView({ block: 'nearest' });
  }, [fault]);
  const { line, code, traced } = fault;
  const first = Math.max((line ?? 1) - 2, 1);
  const near = line === null || text.trim() === '' ? [] : text.split(LINE_BREAK, line + 1).slice(first - 1);
  const suspects = traced?.mends.map((mend) => mend.line) ?? (line === null ? [] : [line]);
  return (
    <div ref={box} className={styles.located}>
      <Notice tone="danger">{wordFault(fault, language)}</Notice>
      {near.length > 0 && (
        <>
          <ol className={styles.lines} start={first}>
            {near.map((each, index) => (
              <li key={index}>{first + index === line ? <mark>{each.slice(0, 300)}</mark> : each.slice(0, 300)}</li>
            ))}
          </ol>
          <Row>
            {(code === 'AMBIGUOUS_CARD' || code === 'AMBIGUOUS_DIE') &&
              (['french', 'english'] as const).map((letters) => (
                <Button key={letters} size="small" onClick={() => onHeader(LETTERS[letters][language])}>
                  {t(letters)}
                </Button>
              ))}
            {suspects.map((suspect) => (
              <Button key={suspect} size="small" icon="edit" onClick={() => onEdit(suspect)}>
                {t('editLine', { line: suspect })}
              </Button>
            ))}
          </Row>
        </>
      )}
    </div>
  );
}
