import { useRef, useState } from 'react';
import { useText } from '../language';
import { Button } from './button';
import { TextField } from './field';
import styles from './field.module.css';
import { messages } from './messages';

function copyBySelection(text: string): boolean {
  const focused = document.activeElement;
  const area = Object.assign(document.createElement('textarea'), { value: text, readOnly: true });
  area.className = 'visually-hidden';
  area.style.position = 'fixed';
  // Everything outside an open dialog is inert, and cannot be selected.
  ([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body).append(area);
  area.select();
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else copies on plain HTTP
  const copied = document.execCommand('copy');
  area.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/** Says whether it worked. Plain HTTP has no `navigator.clipboard`, so there the older way is used. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text);
  }
}

/** A link or a token, with a button that copies it. */
export function CopyField({ label, value }: { label: string; value: string }) {
  const t = useText(messages);
  const input = useRef<HTMLInputElement>(null);
  const [attempt, setAttempt] = useState<{ value: string; worked: boolean } | null>(null);
  const worked = attempt?.value === value ? attempt.worked : null;

  async function copy() {
    const copied = await copyText(value);
    setAttempt({ value, worked: copied });
    if (!copied) input.current?.select();
  }

  return (
    <div className={styles.copy}>
      <TextField ref={input} label={label} value={value} readOnly onFocus={(event) => event.target.select()} />
      <Button variant="primary" icon={worked ? 'check' : 'copy'} onClick={() => void copy()}>
        {t(worked ? 'copied' : 'copy')}
      </Button>
      <span role="status" className={worked === false ? styles.help : 'visually-hidden'}>
        {worked !== null && t(worked ? 'copied' : 'copyByHand')}
      </span>
    </div>
  );
}
