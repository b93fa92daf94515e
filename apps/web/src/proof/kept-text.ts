import { keepDeviceDraft, useDeviceDraft } from '../api';

const MOST_SET_ASIDE = 3;

/** A text that outlasts a reload, or a visit to another page, for as long as the tab does. */
function tabText(key: string) {
  return {
    recall(): string | null {
      try {
        return sessionStorage.getItem(key);
      } catch {
        return null;
      }
    },
    remember(text: string): void {
      try {
        // First, so that a text too large to keep does not leave an older one to come back in its place.
        sessionStorage.removeItem(key);
        sessionStorage.setItem(key, text);
      } catch {
        // It serves this page all the same.
      }
    },
  };
}

export const openedText = tabText('papayoo.opened');

// Release 0.2.0 kept the box's text with the tab.
const inTab = tabText('papayoo.draft');
if (inTab.recall()) {
  keepDeviceDraft('record', inTab.recall());
  inTab.remember('');
}

/** The text in the box. Only typing overwrites it: what takes its place sets it aside. */
export function useRecordDraft() {
  const [text, type] = useDeviceDraft('record', '');
  const [aside, setAside] = useDeviceDraft<readonly string[]>('records set aside', []);
  function replace(next: string): void {
    type((latest) => {
      const kept = [...new Set([latest, ...aside])].filter((each) => each.trim() !== '' && each !== next);
      setAside(kept.slice(0, MOST_SET_ASIDE));
      return next;
    });
  }
  /** The box's text goes to the back, so that each comes round in turn. */
  function bringBack(): void {
    setAside([...aside.slice(1), text].filter((each) => each.trim() !== ''));
    type(aside[0] ?? '');
  }
  return { text, type, replace, bringBack: aside.length > 0 ? bringBack : null };
}
