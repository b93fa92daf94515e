import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { readSettings } from '@papayoo/server';
import { packageRoot } from '@papayoo/store';
import { findProgram, freePort, makeMove, openTable, seatState, startTestServer } from '@papayoo/testing';
import { createClient } from 'graphql-ws';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';

const NAME = 'papayoo.example.org';
const manual = readFileSync(join(packageRoot(), 'docs', 'operations.md'), 'utf8');

/** Caddy signs for itself, listens on loopback alone, and leaves the machine's trust and its port 80 as they are. */
const onLoopback = (port) => `{
  admin off
  local_certs
  skip_install_trust
  auto_https disable_redirects
  default_bind 127.0.0.1
  https_port ${port}
}
`;

describe.skipIf(!findProgram('caddy'))("behind Caddy, as the manual's recipe has it", () => {
  let server, folder, caddy, tls;

  async function send(path, body?, headers = {}) {
    const options = { ...tls, path, method: body ? 'POST' : 'GET' };
    const sent = request({ ...options, headers: { ...tls.headers, 'content-type': 'application/json', ...headers } });
    const [response] = await once(sent.end(JSON.stringify(body)), 'response');
    return { status: response.statusCode, body: await text(response) };
  }

  beforeAll(async () => {
    const [line] = /^PAPAYOO_PUBLIC_URL=.*(?= papayoo serve)/m.exec(manual);
    const { publicUrl, trustProxy } = readSettings(Object.fromEntries(line.split(' ').map((pair) => pair.split('='))));
    server = await startTestServer({ publicUrl, trustProxy });
    folder = mkdtempSync(join(tmpdir(), 'papayoo-test-'));
    const port = await freePort();
    const site = /```caddyfile\n([^`]*)/.exec(manual)[1].replace('127.0.0.1:4000', new URL(server.url).host);
    writeFileSync(join(folder, 'Caddyfile'), onLoopback(port) + site);
    const env = { HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
    caddy = spawn(findProgram('caddy'), ['run'], { cwd: folder, env, stdio: 'ignore' });
    await vi.waitFor(
      async () => {
        const ca = readFileSync(join(folder, 'caddy', 'pki', 'authorities', 'local', 'root.crt'));
        tls = { host: '127.0.0.1', port, servername: NAME, ca, headers: { host: NAME, origin: `https://${NAME}` } };
        expect((await send('/healthz')).status).toBe(200);
      },
      { timeout: 60_000 },
    );
  });
  afterAll(async () => {
    if (caddy?.kill('SIGKILL')) await once(caddy, 'exit');
    await server.close();
    rmSync(folder, { recursive: true });
  });

  it('a page of the site signs in, and hears a move on its socket', async () => {
    const signedIn = await send('/graphql', { query: 'mutation { signInAsGuest(name: "Ada") { token } }' });
    const { token } = JSON.parse(signedIn.body).data.signInAsGuest;
    const ada = server.as(token);
    const id = await openTable(ada);
    const client = createClient({
      url: `wss://127.0.0.1:${tls.port}/graphql`,
      connectionParams: { authorization: `Bearer ${token}` },
      webSocketImpl: class extends WebSocket {
        constructor(url, protocol) {
          super(url, protocol, tls);
        }
      },
    });
    onTestFinished(() => client.dispose());
    const { seq } = await makeMove(ada, id, await seatState(ada, id));
    const query = `subscription { gameEvents(gameId: "${id}", after: ${seq - 1}) { __typename state { mySeat } } }`;
    const { value } = await client.iterate({ query }).next();
    expect(value.data.gameEvents).toEqual({ __typename: 'CardsPassed', state: { mySeat: 1 } });
  });

  it('links name the site, other sites may only read, and the metrics are closed', async () => {
    expect(server.services.urlOf('/rules/')).toBe(`https://${NAME}/rules/`);
    const fromAfar = (query) => send('/graphql', { query }, { origin: 'https://elsewhere.example' });
    const answers = [
      await fromAfar('{ __typename }'),
      await fromAfar('mutation { signInAsGuest(name: "Bo") { token } }'),
      await send('/metrics'),
    ];
    expect(answers.map(({ status }) => status)).toEqual([200, 403, 401]);
  });
});
