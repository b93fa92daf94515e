import { createStored, type Stored, storedNames, useStored } from '../storage/stored';
import { token } from './token';

/** Past this many, the one that was touched longest ago goes. */
const MOST_DRAFTS = 60;
const OF_SESSION = 'draft.session.';
const OF_DEVICE = 'draft.device.';

/** Each is stored apart, so that a keystroke writes no other, and two tabs cannot undo each other's. */
type Draft = { readonly at: number; readonly value: unknown } | null;
const opened = new Map<string, Stored<Draft>>();

function draftAt(name: string): Stored<Draft> {
  const draft =
    opened.get(name) ??
    createStored(name, (stored) => (stored instanceof Object && 'at' in stored ? (stored as Draft) : null));
  opened.set(name, draft);
  return draft;
}

const namesUnder = (prefix: string) =>
  [...new Set([...storedNames(), ...opened.keys()])].filter((name) => name.startsWith(prefix) && draftAt(name).get());

function keep(name: string, value: unknown): void {
  const isNew = draftAt(name).get() === null;
  draftAt(name).set(value === null ? null : { at: Date.now(), value });
  if (!isNew) return;
  const newestFirst = namesUnder('draft.')
    .map(draftAt)
    .sort((a, b) => (b.get()?.at ?? 0) - (a.get()?.at ?? 0));
  for (const old of newestFirst.slice(MOST_DRAFTS)) old.set(null);
}

/** The setter takes null to drop the draft, or a function of its latest value. */
export type Drafted<Value> = [Value, (value: Value | null | ((latest: Value) => Value | null)) => void];

function useKept<Value>(name: string, initial: Value): Drafted<Value> {
  // Only the setter below writes under this name.
  const valueOf = (draft: Draft) => (draft?.value as Value | undefined) ?? initial;
  return [
    valueOf(useStored(draftAt(name))),
    (value) => keep(name, value instanceof Function ? value(valueOf(draftAt(name).get())) : value),
  ];
}

/** State for what someone types. It outlasts its form, a reload and the tab, until it is dropped or they sign out. */
export const useDraft = <Value>(key: string, initial: Value): Drafted<Value> => useKept(OF_SESSION + key, initial);
export const dropDrafts = (...keys: string[]): void => keys.forEach((key) => keep(OF_SESSION + key, null));

/** The same, for what needs no account and so stays whoever signs in or out. */
export const useDeviceDraft = <Value>(key: string, initial: Value): Drafted<Value> => useKept(OF_DEVICE + key, initial);
export const keepDeviceDraft = (key: string, value: unknown): void => keep(OF_DEVICE + key, value);

// Release 0.2.0 kept a session's drafts together.
const together = createStored('drafts', (stored) => (stored instanceof Object ? stored : null));
for (const [key, value] of Object.entries(together.get() ?? {})) keep(OF_SESSION + key, value);
if (together.get()) together.set(null);

let writer = token.get();
token.watch(() => {
  // What a visitor has begun stays when they become a guest in order to send it.
  if (writer !== null) for (const name of namesUnder(OF_SESSION)) keep(name, null);
  writer = token.get();
});
