import { once } from 'node:events';
import { createServer } from 'node:http';
import { startReceiver } from '@papayoo/testing';
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { createPost, failed, isListed, isPublicAddress, parseAddress, retryOf } from '.';

describe('judging an address, which connects to nothing', () => {
  it('takes only those on the open internet for public', () => {
    const special = `0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 169.254.0.1 172.31.0.1 192.168.1.1 198.18.0.1 224.0.0.1
      255.255.255.255 :: ::1 ::ffff:10.0.0.1 ::ffff:a00:1 64:ff9b::a00:1 fe80::1 fd00::1 ff02::1 2002:a00:1:: 2001::1 name`;
    expect(special.split(/\s+/).filter(isPublicAddress)).toEqual([]);
    expect(['9.255.255.255', '172.32.0.0', '223.255.255.255', '2a00::1'].filter(isPublicAddress)).toHaveLength(4);
  });

  it('reads no other scheme, and no address with a password', () => {
    const texts = ['', 'example.org', 'ftp://example.org', 'https://a@example.org', 'https://:b@example.org'];
    expect(texts.map(parseAddress)).toEqual(texts.map(() => null));
  });

  it('holds a listed host to its port, if the list gives one', () => {
    const urls = ['https://a.test', 'https://a.test:8', 'https://b.test', 'https://b.test:8', 'https://x.a.test'];
    expect(urls.map((url) => isListed(new URL(url), ['a.test', 'b.test:443']))).toEqual([
      true,
      true,
      true,
      false,
      false,
    ]);
  });
});

describe('a POST to a receiver on loopback', () => {
  let server, port, paths;
  beforeAll(async () => {
    server = createServer((request, response) => {
      paths.push(request.url);
      if (request.url === '/moved') response.writeHead(307, { location: '/elsewhere' }).end();
      if (request.url === '/endless') response.write(`a\0\n${'b'.repeat(500)}`);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    ({ port } = server.address());
  });
  beforeEach(() => void (paths = []));
  afterAll(() => server.close().closeAllConnections());

  const post = (url, mayBePrivate = true, stop = new AbortController().signal) =>
    createPost()({ url: new URL(url), headers: {}, body: '{}', mayBePrivate }, stop);

  it('follows no redirect', async () => {
    expect(await post(`http://127.0.0.1:${port}/moved`)).toMatchObject({ status: 307 });
    expect(paths).toEqual(['/moved']);
  });

  it('is not made unless the host is listed, whether it is named in figures or in words', async () => {
    for (const host of ['127.0.0.1', '0x7f.1', 'localhost']) {
      expect(await post(`http://${host}:${port}/moved`, false)).toEqual(failed('NOT_ALLOWED'));
    }
    expect(paths).toEqual([]);
  });

  it('reads only the start of an answer, as one storable line', async () => {
    expect(await post(`http://127.0.0.1:${port}/endless`)).toMatchObject({ status: 200, text: `a ${'b'.repeat(197)}` });
  });

  it('can be stopped while the receiver says nothing', async () => {
    const stop = new AbortController();
    server.once('request', () => stop.abort());
    expect(await post(`http://127.0.0.1:${port}/silent`, true, stop.signal)).toEqual(failed('TIMEOUT'));
  });

  it('trusts no certificate that the system does not', async () => {
    const receiver = await startReceiver(() => ({ status: 200 }));
    onTestFinished(receiver.close);
    expect(await post(receiver.url)).toEqual(failed('BAD_CERTIFICATE'));
  });
});

describe('trying again', () => {
  const waits = (status, retryAfter = null, attempts = 0) => {
    const retry = retryOf({ id: 'a', attempts }, { status, retryAfter, text: '' }, [10_000, 600_000], 0);
    return retry && [Math.floor(retry.dueAt / 10_000) * 10, retry.heldUntil && retry.heldUntil / 1000];
  };

  it('backs off until the delays are used up, and spares a receiver that is down for a minute at most', () => {
    expect([0, 1, 2].map((attempts) => waits(503, null, attempts))).toEqual([[10, 10], [640, 60], null]);
    expect(waits(400)).toEqual([10, null]);
  });

  it('waits as long as Retry-After asks, in either form, up to a day', () => {
    const asked = ['120', 'Thu, 01 Jan 1970 00:05:00 GMT', '9'.repeat(400), 'soon'];
    expect(asked.map((retryAfter) => waits(429, retryAfter)[1])).toEqual([120, 300, 86_400, 10]);
  });
});
