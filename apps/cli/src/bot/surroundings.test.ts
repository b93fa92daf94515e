import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { connect, createServer as createTcpServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer as createTlsServer } from 'node:tls';
import { fileURLToPath } from 'node:url';
import { connectOn } from '@papayoo/client';
import { loopbackCertificate, startTestServer } from '@papayoo/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { z } from 'zod';
import { ask } from '../export-request';
import { startProgram } from './program';

const BIN = fileURLToPath(new URL('../../../../bin/papayoo.js', import.meta.url));

async function portOf(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}

function papayoo(args, env = {}) {
  const child = spawn(process.execPath, [BIN, ...args], { env: { ...process.env, ...env } });
  onTestFinished(() => void child.kill());
  return child;
}

describe.skipIf(process.platform === 'win32')('a bot behind a shell script', () => {
  /** It answers in round 1 only, and holds a connection for as long as it lives, which is two minutes at most. */
  async function scripted() {
    const witness = createTcpServer();
    const bot = `require('net').connect(${await portOf(witness)}, '127.0.0.1', () => process.stdin.on('data', (line) => {
      if (String(line) === '{"type":"play","round":1}\\n') console.log('{"card":"S1"}') })); setTimeout(process.exit, 120000)`;
    const started = once(witness, 'connection').then(([socket]) => socket.on('error', () => undefined).resume());
    return { command: ['sh', '-c', '"$0" --eval "$1"; true', process.execPath, bot], started };
  }
  const expectEnded = (socket) => expect.poll(() => socket.closed, { timeout: 20_000 }).toBe(true);

  it('is ended with the script when it runs out of time', async () => {
    const { command, started } = await scripted();
    const program = await startProgram(command, 50);
    onTestFinished(program.stop);
    expect(await program.play({ round: 1 })).toBe('S1');
    await expect(program.play({ round: 2 })).rejects.toThrow('did not answer');
    await expectEnded(await started);
  });

  it('is ended when the command is interrupted', async () => {
    const { command, started } = await scripted();
    const arena = papayoo(['arena', '--seats', 'program,easy,easy', '--deals', '1', '--', ...command]);
    const socket = await started;
    arena.kill('SIGINT');
    expect(await once(arena, 'exit')).toEqual([null, 'SIGINT']);
    await expectEnded(socket);
  });
});

describe('an address that redirects', () => {
  async function redirecting(status, target) {
    const tokens = [];
    const server = createServer(({ url, headers }, response) => {
      tokens.push(headers.authorization);
      response.writeHead(status, { location: target + url, connection: 'close' }).end();
    });
    return { url: `http://127.0.0.1:${await portOf(server)}/`, tokens };
  }

  it('from http to https is followed, and the token is never sent in the clear', async () => {
    const [server, folder] = await Promise.all([startTestServer(), mkdtemp(join(tmpdir(), 'papayoo-tls-'))]);
    onTestFinished(() => Promise.all([server.close(), rm(folder, { recursive: true })]));
    const certificate = loopbackCertificate();
    await writeFile(join(folder, 'ca.pem'), certificate.cert);
    const front = createTlsServer(certificate, (outer) => {
      const inner = connect(new URL(server.url).port, '127.0.0.1');
      for (const socket of [inner, outer]) socket.on('error', () => undefined);
      outer.pipe(inner).pipe(outer);
    });
    const { url, tokens } = await redirecting(308, `https://127.0.0.1:${await portOf(front)}`);
    const program = `require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
      const { hand, passCount, legalCards } = JSON.parse(line);
      console.log(JSON.stringify({ cards: hand.slice(0, passCount), card: legalCards[0] })) })`;
    const against = Array(7).fill('easy').join();
    const bot = papayoo(['bot', '--url', url, '--against', against, '--', process.execPath, '--eval', program], {
      NODE_EXTRA_CA_CERTS: join(folder, 'ca.pem'),
      PAPAYOO_TOKEN: (await server.guest('Ada')).token,
    });
    const [out, [code]] = await Promise.all([bot.stdout.toArray(), once(bot, 'exit')]);
    expect([code, out.join(''), tokens]).toEqual([0, expect.stringMatching(/as Ada[^]*(won|lost) from/), [undefined]]);
  });

  it.each([301, 308])('anywhere else with %i is refused, and its target is named', async (status) => {
    const elsewhere = await redirecting(200, '');
    const target = elsewhere.url.slice(0, -1);
    const { url } = await redirecting(status, target);
    await expect(connectOn({}, { url, token: 'secret' })).rejects.toThrow(`redirects to ${target}. If`);
    await expect(ask({ url, token: 'secret' }, '{ me { id } }', {}, z.any())).rejects.toThrow(
      `redirects to ${target}/`,
    );
    expect(elsewhere.tokens).toEqual([]);
  });
});
