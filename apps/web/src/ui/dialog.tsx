import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { useText } from '../language';
import { IconButton } from './button';
import { classes } from './classes';
import styles from './dialog.module.css';
import { messages } from './messages';

interface DialogProps {
  readonly open: boolean;
  readonly onClose: () => void;
  readonly title: ReactNode;
  readonly wide?: boolean;
  readonly children: ReactNode;
}

/** Sending a form may shrink the dialog, so that the second half of a double tap lands outside it. */
const DOUBLE_TAP_MS = 700;

/** A modal dialog, whose children exist only while it is open. Escape and the backdrop close it. */
export const Dialog = ({ open, ...rest }: DialogProps) => (open ? <OpenDialog {...rest} /> : null);

function OpenDialog({ onClose, title, wide, children }: Omit<DialogProps, 'open'>) {
  const t = useText(messages);
  const titleId = useId();
  const ref = useRef<HTMLDialogElement>(null);
  const sentAt = useRef(-Infinity);

  // Closing it before it leaves the page is what gives the focus back to its opener.
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      className={classes(styles.dialog, wide && styles.wide)}
      aria-labelledby={titleId}
      // `close` comes a frame after Escape, by when a key may have asked to open it again. `cancel` comes at once.
      onCancel={({ target, currentTarget }) => target === currentTarget && onClose()}
      onClose={({ target, currentTarget }) => target === currentTarget && !currentTarget.open && onClose()}
      onSubmit={({ timeStamp }) => (sentAt.current = timeStamp)}
      onMouseDown={({ target, currentTarget, detail, timeStamp }) => {
        if (target === currentTarget && detail < 2 && timeStamp - sentAt.current > DOUBLE_TAP_MS) onClose();
      }}
    >
      <div className={styles.head}>
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label={t('close')} onClick={onClose} />
      </div>
      {/* Focusable, so that a long text scrolls by keyboard. */}
      <div className={styles.body} tabIndex={wide ? 0 : undefined}>
        {children}
      </div>
    </dialog>
  );
}
