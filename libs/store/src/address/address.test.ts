import { describe, expect, it } from 'vitest';
import { parseAddress } from './address';
import { exposureOf } from './route';

const parse = (rest, env = {}) => parseAddress(`postgresql://${rest}`, env);
/** The ways of connecting, in the order that they are tried. */
const ways = (query, env?) =>
  parse(`u@db/d?${query}`, env).tls.map((tls) => (!tls ? 'clear' : tls.rejectUnauthorized ? 'verified' : 'encrypted'));

describe('a PostgreSQL URL', () => {
  it.each([
    ['u:p%40%2F+@db:6543/my%20club', { user: 'u', password: 'p@/+', database: 'my club' }],
    ['u@[::1]:5433/d', { hosts: [{ host: '::1', port: 5433 }] }],
    ['u@a:1,b/d', { hosts: [{ port: 1 }, { host: 'b', port: 5432 }] }],
    ['u@/d?host=/var/run/postgresql', { hosts: [{ host: '/var/run/postgresql' }], tls: [false] }],
    ['u@db', { database: 'u' }],
    ['u@db/d?keepalives=0', { keepAliveSeconds: 0 }],
    ['u@db/d?options=endpoint%3Dep-1', { settings: { options: 'endpoint=ep-1' } }],
    ['u@db/d?supa=base-pooler.x&colour=blue', { ignored: ['colour'], settings: {} }],
  ])('reads %s', (rest, expected) => expect(parse(rest)).toMatchObject(expected));

  it.each([
    ['', ['encrypted', 'clear']],
    ['sslmode=disable', ['clear']],
    ['sslmode=allow', ['clear', 'encrypted']],
    ['sslmode=require', ['encrypted']],
    ['sslmode=no-verify', ['encrypted']],
    ['sslmode=verify-ca', ['verified']],
    ['sslmode=verify-full', ['verified']],
    ['sslrootcert=system', ['verified']],
    ['ssl=true', ['verified']],
    ['sslmode=disable&ssl=true', ['verified']],
    ['sslmode=verify-full&ssl=false', ['verified']],
    ['ssl=false&sslmode=verify-full', ['verified']],
  ])('with ?%s connects %j', (query, expected) => expect(ways(query)).toEqual(expected));

  it("takes what it leaves out from libpq's variables", () => {
    expect(parse('u@db/d', { PGPASSWORD: 'p', PGUSER: 'other' })).toMatchObject({ user: 'u', password: 'p' });
    expect(ways('', { PGSSLMODE: 'verify-full' })).toEqual(['verified']);
  });

  it('obeys PGREQUIRESSL, unless an sslmode is given', () => {
    expect(ways('', { PGREQUIRESSL: '1' })).toEqual(['encrypted']);
    expect(ways('', { PGREQUIRESSL: '0' })).toEqual(['encrypted', 'clear']);
    expect(ways('sslmode=verify-full', { PGREQUIRESSL: '1' })).toEqual(['verified']);
  });

  it.each(['PGHOSTADDR', 'PGSERVICE', 'PGSSLCRLDIR'])('is refused while %s is set', (variable) => {
    expect(() => ways('', { [variable]: 'x' })).toThrow(`Unset ${variable}`);
  });

  it.each([
    ['u@db/d?sslmode=require', { host: 'db', encrypted: true }],
    ['u@localhost,db/d?sslmode=disable', { host: 'db', encrypted: false }],
    ['u@127.0.0.1.example/d?sslmode=disable', { host: '127.0.0.1.example', encrypted: false }],
    ['u@db/d?sslmode=verify-full', null],
    ['u@db/d?sslmode=require&channel_binding=require', null],
    ['u@127.0.0.1,[::1],localhost/d?sslmode=disable', null],
    ['u@/d?host=/run/postgresql', null],
  ])('%s is exposed as %j', (rest, expected) => {
    const address = parse(rest);
    expect(exposureOf({ ...address, tls: address.tls[0] })).toEqual(expected);
  });

  it.each([
    ['sslmode=required', 'wrong sslmode'],
    ['ssl_mode=require', 'parameter ssl_mode'],
    ['sslmode=require&sslrootcert=system', 'needs sslmode=verify-full'],
    ['sslrootcert=no-such-file', 'cannot be read'],
    ['gssencmode=require', 'GSSAPI'],
    ['channel_binding=yes', 'wrong channel_binding'],
    ['hostaddr=127.0.0.1', 'parameter hostaddr'],
    ['port=70000', 'one port'],
  ])('is refused with ?%s, rather than read less strictly', (query, message) => {
    expect(() => ways(query)).toThrow(message);
  });
});
