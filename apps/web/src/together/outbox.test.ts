import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createOutbox } from './outbox';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

it('sends the first move at once, and of those that pile up behind it only the last', async () => {
  const [outbox, sent] = [createOutbox(), []];
  for (const step of [10, 11, 12, 13]) outbox.send(async () => sent.push(step));
  expect([sent, outbox.sending.get().busy]).toEqual([[10], true]);
  await vi.runAllTimersAsync();
  expect([sent, outbox.sending.get()]).toEqual([[10, 13], { busy: false, version: 2, error: null }]);
});

it('keeps a refusal until a later move is accepted', async () => {
  const outbox = createOutbox();
  outbox.send(() => Promise.reject('refused'));
  await vi.runAllTimersAsync();
  expect(outbox.sending.get()).toEqual({ busy: false, version: 0, error: 'refused' });
  outbox.send(async () => 7);
  await vi.runAllTimersAsync();
  expect(outbox.sending.get()).toEqual({ busy: false, version: 7, error: null });
});
