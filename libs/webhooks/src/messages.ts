import type { Transaction } from '@papayoo/accounts';
import { TRAITS } from '@papayoo/engine';
import type { CaseDecision, GameResult, Summary } from '@papayoo/games';
import type { EndedEvening } from '@papayoo/tournaments';
import { SENDING, type WebhooksBase } from './base';
import { isTooOld, type Message, queue } from './queue';

/** The game in which a bot sets par for a set of deals has none. */
const hasPlayer = ({ seats }: GameResult) => seats.some(({ bot }) => bot === null);

/** What is sent. These shapes are promised to receivers, and hold no card and nobody's words. */
export function createMessages({ database: { prisma, wakeups }, results, urlOf, now }: WebhooksBase) {
  function gameEnded({ gameId, status, voided, rounds, setup, seats, endedAt }: GameResult): Message {
    const data = {
      ...{ gameId, url: urlOf(`/games/${gameId}/`), status, voided, rounds },
      visibility: setup.visibility,
      belongsTo: setup.belongsTo,
      seats: seats.map(({ seat, playerId, bot, total, won }) => ({ seat, playerId, isBot: bot !== null, total, won })),
    };
    // After a restore, a game can end a second time.
    return { type: 'game.ended', key: `${gameId} ${endedAt}`, at: endedAt, data };
  }

  async function isWanted({ origin, demo, round, endedAt }: Summary): Promise<boolean> {
    if (!TRAITS[origin].contested || demo || round === 0 || !endedAt || isTooOld(endedAt.getTime(), now()))
      return false;
    return (await prisma.webhook.count({ where: { topics: { has: 'GAMES' } } })) > 0;
  }

  return {
    /** It hears of a game on shared deals only once they are released, since its scores would give them away. */
    follower: results.follow({
      name: 'webhook-games',
      wants: isWanted,
      apply: (tx, ended) => queue(tx, 'GAMES', ended.filter(hasPlayer).map(gameEnded), now()),
      afterCommit: () => wakeups.send(SENDING, ''),
    }),

    /** Its measures are left out: an admin who is a party to the case may not read them. */
    hearDecision(
      tx: Transaction,
      { caseId, gameId, ruling, reversed, changesResult, at }: CaseDecision,
    ): Promise<void> {
      const data = { caseId, url: urlOf(`/cases/${caseId}/`), gameId, ruling, changesResult };
      const type = reversed ? 'ruling.reversed' : 'ruling.made';
      return queue(tx, 'RULINGS', [{ type, key: `${caseId} ${ruling} ${at}`, at, data }], now());
    },

    hearEvening(tx: Transaction, { tournamentId, seq, at }: EndedEvening): Promise<void> {
      const data = { tournamentId, url: urlOf(`/tournaments/${tournamentId}/`) };
      return queue(tx, 'EVENINGS', [{ type: 'evening.ended', key: `${tournamentId} ${seq} ${at}`, at, data }], now());
    },
  };
}
