import { type KeyboardEvent, type ReactNode, useId } from 'react';
import { useText } from '../language';
import { messages } from './messages';
import styles from './panels.module.css';

export interface Panel {
  /** Stands in the address, as `panel=ID`. */
  readonly id: string;
  readonly label: string;
  /** Mounted only while the panel is open. */
  readonly content: ReactNode;
  /** The content fills the panel, with no padding, and scrolls by itself. */
  readonly ownScrolling?: boolean;
}

interface PanelsProps {
  panels: readonly Panel[];
  open: string | null;
  onOpen: (id: string) => void;
}

export function Panels({ panels, open, onOpen }: PanelsProps) {
  const t = useText(messages);
  const prefix = useId();
  const shown = panels.find(({ id }) => id === open) ?? panels[0];

  function onKeyDown(event: KeyboardEvent, index: number) {
    const to = { ArrowLeft: index - 1, ArrowRight: (index + 1) % panels.length, Home: 0, End: -1 }[event.key];
    const next = to !== undefined && panels.at(to);
    if (!next) return;
    event.preventDefault();
    onOpen(next.id);
    document.getElementById(prefix + next.id)?.focus();
  }

  return (
    <div className={styles.panels}>
      <div className={styles.tabs} role="tablist" aria-label={t('panels')}>
        {panels.map((panel, index) => (
          <button
            key={panel.id}
            type="button"
            role="tab"
            id={prefix + panel.id}
            aria-selected={panel === shown}
            aria-controls={prefix}
            tabIndex={panel === shown ? 0 : -1}
            // A click leaves the arrow keys to the replay. They change tabs only for one who came by keyboard.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => onOpen(panel.id)}
            onKeyDown={(event) => onKeyDown(event, index)}
          >
            {panel.label}
          </button>
        ))}
      </div>
      {shown && (
        <div
          key={shown.id}
          id={prefix}
          className={styles.panel}
          role="tabpanel"
          aria-labelledby={prefix + shown.id}
          {...(!shown.ownScrolling && { tabIndex: 0, 'data-scrolls': true })}
        >
          {shown.content}
        </div>
      )}
    </div>
  );
}
