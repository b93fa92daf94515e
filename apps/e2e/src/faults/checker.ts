import { isDeepStrictEqual } from 'node:util';
import { retryKeyFor } from '@papayoo/games';
import { type Envelope, verifyLog } from '@papayoo/proof';
import type { Services } from '@papayoo/server';
import { fateOf, type Ledger, type Sent } from './ledger';
import { clockMoves } from './lost-turns';

function checkCommand(sent: Sent, stored: readonly Envelope[]): string | null {
  const [event, twin] = stored;
  const name = `Command ${sent.commandId} in game ${sent.gameId}`;
  if (twin) return `${name} is stored ${stored.length} times`;
  if (!event) return fateOf(sent) === 'acknowledged' ? `${name} was acknowledged and is lost` : null;
  if (sent.refusals.length > 0) return `${name} was refused as ${sent.refusals.join()} and is stored`;
  if (sent.receipts.some(({ seq, hash }) => seq !== event.seq || hash !== event.hash))
    return `${name} has a false receipt`;
  const cards = [event.data['card'] ?? event.data['cards']].flat();
  return isDeepStrictEqual(cards.toSorted(), sent.cards.toSorted()) ? null : `${name} is stored with other cards`;
}

/** Holds the database, once every server has stopped, to the clients' ledger. */
export async function check(ledger: Ledger, { database: { prisma }, games, keyring }: Services) {
  const violations = [...ledger.surprises];
  const logs = new Map<string, Envelope[]>();
  const keys = keyring.publicKeys.map((key) => key.publicKey);
  const clocked: { violation: string | null }[] = [];
  for await (const gameId of games.allGameIds()) {
    const stored = await games.readStored(gameId);
    logs.set(gameId, stored.events);
    clocked.push(...clockMoves(gameId, stored.events, ledger.turns));
    if (!ledger.games.includes(gameId)) violations.push(`Game ${gameId} was created twice, or by nobody`);
    if (stored.events.at(-1)?.type !== 'GameFinished') violations.push(`Game ${gameId} did not finish`);
    else if (verifyLog({ gameId, ...stored }, { keys }).report.verdict !== 'PROVED')
      violations.push(`Game ${gameId} does not verify`);
  }
  for (const gameId of ledger.games)
    if (!logs.has(gameId)) violations.push(`Game ${gameId} was acknowledged and is lost`);

  const players = new Map((await prisma.player.findMany()).map((player) => [player.id, player]));
  let unknownStored = 0;
  for (const sent of ledger.commands) {
    const digest = retryKeyFor(
      players.get(sent.playerId) ?? { commandKey: '' },
      sent.gameId,
      sent.commandId,
      null,
    )?.command;
    const stored = logs.get(sent.gameId)?.filter((event) => event.command === digest) ?? [];
    if (fateOf(sent) === 'unknown') unknownStored += stored.length;
    const violation = checkCommand(sent, stored);
    if (violation) violations.push(violation);
  }

  for (const { gameId, events } of ledger.feeds) {
    const whole = logs.get(gameId)?.map(({ seq, hash }) => ({ seq, hash }));
    if (!isDeepStrictEqual(events, whole)) violations.push(`A feed of game ${gameId} is not its log`);
  }

  for (const gameId of new Set([...logs.keys(), ...Object.keys(ledger.projection)])) {
    // An event's hash covers all those before it.
    const [held, last] = [ledger.projection[gameId], logs.get(gameId)?.at(-1)];
    if (held?.seq !== last?.seq || held?.hash !== last?.hash)
      violations.push(`The projection of game ${gameId} is not its log`);
  }

  const readModels = () =>
    prisma.game.findMany({ orderBy: { id: 'asc' }, include: { seats: { orderBy: { seat: 'asc' } } } });
  const kept = await readModels();
  await games.rebuild();
  if (!isDeepStrictEqual(kept, await readModels())) violations.push('The read models differ from a rebuild');

  const lost = clocked.flatMap(({ violation }) => violation ?? []);
  const turnsSentLate = clocked.length - lost.length;
  return { unknownStored, turnsSentLate, turnsLost: lost.length, violations: [...violations, ...lost] };
}
