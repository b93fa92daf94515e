import { ABANDON_REASONS, type Card, type GameEvent, type GameState, papayooOf } from '@papayoo/engine';
import { useCallback } from 'react';
import { useCardNames } from '../cards';
import { listIn, useLanguage, useText } from '../language';
import { isolated, nameAt, type Players, seatNames } from './seat-names';
import { sentenceMessages } from './sentence-messages';

/** `after` is the state just after `event`. Only the cards that are visible in `event` are named. */
export type Sentence = (event: GameEvent, after: GameState) => string;

/** Tells each event in the reader's language. `spoken` spells cards out ("7 of hearts"); `written` gives "7♥". */
export function useSentence(players: Players, style: 'spoken' | 'written'): Sentence {
  const t = useText(sentenceMessages);
  const language = useLanguage();
  const cardNames = useCardNames();

  return useCallback(
    (event, after) => {
      const names = seatNames(after, players);
      const who = (seat: number) => nameAt(names, seat);
      const list = (items: string[]) => listIn(language, items);
      const card = (one: Card, papayoo?: Card | null) =>
        style === 'spoken' ? cardNames.card(one, papayoo) : cardNames.short(one);
      const by = { CLOCK: t('byClock'), STAND_IN: t('byStandIn'), PLAYER: '', SERVER: '' }[event.actor];

      switch (event.type) {
        case 'GameCreated':
          return t('created', { seats: event.seatCount, rounds: event.rounds });
        case 'OptionsChanged':
          return t('optionsChanged');
        case 'PlayerJoined':
          return t('joined', { name: who(event.seat), seat: event.seat });
        case 'EntropyAdded':
          return t('entropy', { name: who(event.seat) });
        case 'EntropyClosed':
          return t('entropyClosed', { names: list(event.without.map(who)), count: event.without.length });
        case 'PlayerLeft':
          return t(event.removed ? 'removed' : 'left', { name: isolated(players.get(event.playerId)?.name) });
        case 'TableShrunk':
          return t('shrunk', { seats: event.seatCount });
        case 'SeatsDrawn':
          return t('seatsDrawn', { names: list(names.map((_, index) => who(index + 1))) });
        case 'CardsDealt':
          return t('dealt', { round: event.round, name: who(event.dealer) });
        case 'CardsPassed': {
          const pass = { name: who(event.seat), to: who(event.to), by };
          if (!event.cards) return t('passedHidden', { ...pass, count: after.passCount });
          return t('passed', { ...pass, cards: list(event.cards.map((one) => card(one))) });
        }
        case 'CardsExchanged':
          return t('exchanged');
        case 'DieRolled':
          return t('rolled', { suit: cardNames.suit(event.suit), card: card(papayooOf(event.suit)) });
        case 'CardPlayed': {
          const play = { name: who(event.seat), card: card(event.card, after.papayoo), by };
          return t(after.trick.length === 1 ? 'led' : 'played', play);
        }
        case 'TrickWon':
          return t('won', { name: who(event.seat), points: event.points });
        case 'RoundScored': {
          const scores = event.pointsBySeat.map((points, index) => `${who(index + 1)} ${points}`);
          return t('scored', { round: event.round, scores: scores.join(', ') });
        }
        case 'StandInSeated':
          if (event.reason === 'ABSENT' && event.bySeat === null) return t('standIn', { name: who(event.seat) });
          return t(event.reason, { name: who(event.seat), by: who(event.bySeat ?? event.seat) });
        case 'SeatReclaimed':
          return t('reclaimed', { name: who(event.seat) });
        case 'SeatPromised':
          return t('promised', { name: isolated(players.get(event.playerId)?.name), bot: who(event.seat) });
        case 'PromiseWithdrawn':
          return t('promiseWithdrawn', { bot: who(event.seat) });
        case 'VoteCast':
          return t(`${event.agree ? 'for' : 'against'}${event.proposal}`, { name: who(event.seat) });
        case 'TablePutAside':
          return event.bySeat === null ? t('leftIdle') : t('putAside', { name: who(event.bySeat) });
        case 'GamePaused':
          return t('paused');
        case 'GameResumed':
          return t('resumed', { name: who(event.seat) });
        case 'PauseLifted':
          return t('pauseLifted');
        case 'LastRoundAgreed':
          return t('lastRound', { round: event.round });
        case 'ClockRestarted':
          return t('clock');
        case 'GameFinished': {
          const { winners, totals } = event;
          // A ruling can change the winners, and is in the state alone.
          if (after.winners.join() !== winners.join()) return t('lastScored');
          return t('finished', { names: list(winners.map(who)), count: winners.length, points: Math.min(...totals) });
        }
        case 'GameAbandoned':
          return t(ABANDON_REASONS.includes(event.reason) ? event.reason : 'abandoned');
      }
    },
    [t, language, cardNames, players, style],
  );
}
