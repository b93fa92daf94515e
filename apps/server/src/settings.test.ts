import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '@papayoo/store';
import { describe, expect, it } from 'vitest';
import { cautions, readSettings, SETTING_NAMES } from './settings';

describe('settings', () => {
  it('default to loopback, port 4000, the embedded database and every guard on', () => {
    expect(readSettings({ DATABASE_URL: '', PAPAYOO_ADMIN_TOKEN: ' ' })).toMatchObject({
      host: '127.0.0.1',
      port: 4000,
      dataDir: './data',
      databaseUrl: null,
      adminToken: null,
      rateLimit: true,
      trustProxy: null,
      allowedOrigins: [],
    });
  });

  it('take a flag over its variable', () => {
    const env = { PAPAYOO_PORT: '1', PAPAYOO_DATA: 'a', PAPAYOO_DEMO: 'off' };
    expect(readSettings(env, { port: '0', data: 'b', demo: true })).toMatchObject({
      port: 0,
      dataDir: 'b',
      demo: false,
    });
  });

  it.each([
    ['PAPAYOO_PUBLIC_URL', 'HTTPS://Club.example:443/', { publicUrl: 'https://club.example' }],
    [
      'DATABASE_URL',
      'postgres://me@/club?host=/run/postgresql',
      { databaseUrl: 'postgres://me@/club?host=/run/postgresql' },
    ],
    ['PAPAYOO_TRUST_PROXY', 'loopback, 10.0.0.0/8', { trustProxy: ['loopback', '10.0.0.0/8'] }],
    ['PAPAYOO_RETIRED_KEYS', `${'A'.repeat(64)},${'b'.repeat(64)}`, { retiredKeys: ['a'.repeat(64), 'b'.repeat(64)] }],
    ['PAPAYOO_SIGN_UP', 'invitation', { invitationOnly: true }],
    ['PAPAYOO_RATE_LIMIT', 'OFF', { rateLimit: false }],
  ])('read %s=%s', (name, value, settings) => {
    expect(readSettings({ [name]: value })).toMatchObject(settings);
  });

  it.each([
    ['PAPAYOO_PORT', '65536'],
    ['PAPAYOO_HOST', 'hunter2:80'],
    ['DATABASE_URL', 'mysql://club:hunter2@db/papayoo'],
    ['PAPAYOO_LISTEN_URL', 'postgres://club:hunter2#@db/papayoo'],
    ['PAPAYOO_ADMIN_TOKEN', 'hunter2 hunter2'],
    ['PAPAYOO_PUBLIC_URL', 'https://club.example/hunter2'],
    ['PAPAYOO_BOT_DELAY_MS', '-1'],
    ['PAPAYOO_RATE_LIMIT', 'hunter2'],
    ['PAPAYOO_SIGNING_KEY', 'hunter2'],
    ['PAPAYOO_TRUST_PROXY', 'true'],
    ['PAPAYOO_TRUST_PROXY', '10.0.0.0/33'],
    ['PAPAYOO_ALLOWED_ORIGINS', 'hunter2.example'],
  ])('refuse %s=%s, saying what it must be and not what it was', (name, value) => {
    expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must (?!.*hunter2)`));
  });

  it('report every fault at once, by the name that was used', () => {
    expect(() => readSettings({ PAPAYOO_SIGN_UP: 'closed' }, { port: 'eighty' })).toThrow(
      '--port must be a whole number from 0 to 65535.\nPAPAYOO_SIGN_UP must be "open" or "invitation".',
    );
  });

  const textOf = (path) => readFileSync(join(packageRoot(), path), 'utf8');

  it('all pass through Compose, but for those that the container settles', () => {
    const passed = textOf('docker-compose.yml').match(/(?<=^ {6})(PAPAYOO_\w+|DATABASE_URL)(?=:)/gm);
    // The image fixes the first three. The others are for the embedded database and for a pooler, and Compose has neither.
    const settled = ['PAPAYOO_PORT', 'PAPAYOO_HOST', 'PAPAYOO_DATA', 'PAPAYOO_DEMO', 'PAPAYOO_LISTEN_URL'];
    expect([...passed, ...settled].sort()).toEqual(SETTING_NAMES.toSorted());
  });

  it('accept a short admin token with a caution', () => {
    expect(cautions(readSettings({ PAPAYOO_ADMIN_TOKEN: 'hunter2' }))).toEqual([
      expect.stringContaining('short enough'),
    ]);
    expect(cautions(readSettings({ PAPAYOO_ADMIN_TOKEN: 'x'.repeat(32) }))).toEqual([]);
  });
});
