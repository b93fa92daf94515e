import { type Guest, openTable } from '@papayoo/testing';
import { ask, identity, mutate, register, type Stage } from './stage';

const CASE = '{ status subject { kind player { id } } entries { kind text } }';

/** A program at a table that waits for its move, a recovery code, a token that can only read, and a block. */
export async function freezeAccounts({ server, keepAnswer }: Stage) {
  const [owner, forgetful] = [await register(server, 'Paula'), await server.guest('Gaspard')];
  const { token, player } = await ask<{ token: string; player: { id: string } }>(
    owner,
    'mutation { createProgram(name: "Automate") { token player { id } } }',
  );
  const gameId = await openTable(server.as(token), { takesPrograms: true });
  const reader = await ask<{ token: string }>(
    owner,
    'mutation { createApiToken(label: "Reads only", scopes: [READ]) { token } }',
  );
  await ask(owner, `mutation { blockPlayer(playerId: "${forgetful.id}") }`);
  const code = await ask<string>(forgetful, 'mutation { createRecoveryCode }');

  keepAnswer(owner, '{ myPrograms { id name } blockedPlayers { id } account { apiTokens { label scopes } } }');
  keepAnswer(server.as(token), '{ me { id isProgram owner { id } } }');
  keepAnswer(forgetful, '{ account { hasRecoveryCode } }');
  return {
    program: { id: player.id, token, gameId },
    readingToken: reader.token,
    recovery: { playerId: forgetful.id, code },
  };
}

/** A report that awaits a moderator, and another that ended in a name reset, which is under appeal. */
export async function freezeReports({ server, moderator, keepAnswer }: Stage) {
  const reporter = await server.guest('Rose');
  async function report({ id }: Guest) {
    const made = await ask(
      reporter,
      `mutation { report(input: { kind: NAME, playerId: "${id}", text: "Look." }) { id } }`,
    );
    keepAnswer(reporter, `{ case(gameId: "${made.id}") ${CASE} }`);
    return made.id;
  }
  const [reported, renamed] = [await server.guest('Gros mot'), await server.guest('Vilain nom')];
  const [waiting, reset] = [await report(reported), await report(renamed)];
  await mutate(moderator, `claimCase(gameId: "${reset}")`);
  const { lastSeq: ruling } = await ask<{ lastSeq: number }>(
    moderator,
    `mutation { ruleOnCase(input: { gameId: "${reset}", reason: "Rude", measures: [{ kind: RESET_NAME, seat: 1 }] }) { lastSeq } }`,
  );
  await mutate(renamed, `appealRuling(gameId: "${reset}", ruling: ${ruling}, text: "It is my name")`);
  keepAnswer(renamed, '{ me { name } account { nameLockedUntil } }');
  return {
    waiting: { id: waiting, name: reported.name },
    reset: { id: reset, ruling, name: renamed.name, player: identity(renamed) },
  };
}

/** An invitation and a ticket in the queue. Neither lasts long, so they are made last. */
export async function freezeWaiting({ server, keepAnswer }: Stage) {
  const [host, invited, queuer] = await Promise.all([
    server.guest('Hugo'),
    server.guest('Iris'),
    server.guest('Quentin'),
  ]);
  const gameId = await openTable(host, { bots: 1 });
  await mutate(host, `invitePlayer(gameId: "${gameId}", playerId: "${invited.id}")`);
  await mutate(queuer, 'joinQueue(seatCount: 3)');
  keepAnswer(invited, '{ myInvitations { gameId status expiresAt host { id } } }');
  keepAnswer(queuer, '{ myQueueTicket { status seatCount rated joinedAt } }');
  return { invitation: { gameId, player: identity(invited) }, queuer: identity(queuer) };
}
