import { expect, it } from 'vitest';
import { targetOf } from './address';

// `targetOf` only reads text, so none of these is looked up or called.
const LISTED = ['nas.local:8080'];

it.each([
  ['https://example.org:8443/hook?key=1', false],
  ['http://nas.local:8080/hook', true],
])('takes %s, which may be private: %s', (url, mayBePrivate) => {
  expect(targetOf(url, LISTED)).toEqual({ url: new URL(url), mayBePrivate });
});

it.each([
  'example.org/hook',
  'http://example.org/hook',
  'https://name:word@example.org/hook',
  'https://localhost/hook',
  'https://localhost./hook',
  'https://nas.local/hook',
  'https://192.168.1.20/hook',
  'https://0x7f.1/hook',
  'https://[::1]/hook',
  'ftp://nas.local:8080/hook',
])('refuses %s', (url) => {
  expect(targetOf(url, LISTED)).toBeNull();
});
