/**
 * On a slow phone the app takes seconds to arrive. This script is inlined in a game's page (scripts/build-early-join.ts) and
 * uses them: it reads the log, and at an open table it offers a seat. Whatever goes wrong is left to the app.
 */
import { type Operation, post, randomId } from '@papayoo/client';
import { guestName } from '../api/guest-name';
import { token } from '../api/token';
import { keepTokenCopy, tokenKnown } from '../api/token-copy';
import { type EarlyJoin, logKey } from '../game/early-join';
import { type SendCommand, takeSeat } from '../game/take-seat';
import { EarlyJoinDocument, type EarlyJoinQuery, SignInAsGuestDocument } from '../generated/graphql';
import { currentLanguage } from '../language/language';
import { createValue } from '../storage/stored';
import { showForm } from './form';

const PATIENCE_MS = 10_000;

const ask = <Result, Variables>(operation: Operation<Result, Variables>, variables: NoInfer<Variables>) =>
  post<Result>('/graphql', { query: operation.toString(), variables }, { bearer: token.get(), timeoutMs: PATIENCE_MS });
const command: SendCommand = (operation, variablesFor) => ask(operation, variablesFor(randomId()));

const search = new URLSearchParams(location.search);
const address = { id: location.pathname.split('/')[2] ?? '', inviteCode: search.get('invite') };
const bearer = token.get();
const answer = ask(EarlyJoinDocument, { gameId: address.id, inviteCode: address.inviteCode }).catch(() => null);
let form: ReturnType<typeof showForm> | undefined;
let closed = false;

const earlyJoin: EarlyJoin = (window.earlyJoin = {
  gameId: address.id,
  suggested: guestName(currentLanguage()),
  log: { key: logKey(address), answer, arrived: null },
  busy: createValue(false),
  session: null,
  close() {
    closed = true;
    return form?.close() ?? null;
  },
});

async function join(name: string | null, commitment: string | null): Promise<void> {
  if (name !== null && !earlyJoin.session) {
    earlyJoin.session = (await ask(SignInAsGuestDocument, { name })).signInAsGuest;
    token.set(earlyJoin.session.token);
  }
  const seated = takeSeat(address, commitment, command);
  // The first use of `Intl` is slow. The app's words will need it, and this wait is the time to pay.
  Intl.NumberFormat.supportedLocalesOf(currentLanguage());
  const events = await seated;
  const arrived = { game: { lastSeq: events?.length ?? 0, events } };
  earlyJoin.log = { key: logKey(address), answer: Promise.resolve(arrived), arrived };
}

async function offerSeat({ service, me, game }: EarlyJoinQuery): Promise<void> {
  if (game?.status !== 'OPEN' || game.belongsTo || game.state?.mySeat !== null) return;
  if (service.invitationOnly && !me) return;
  await tokenKnown();
  if (document.readyState === 'loading') {
    await new Promise((resolve) => document.addEventListener('readystatechange', resolve, { once: true }));
  }
  if (closed || token.get() !== bearer) return;
  const host = game.state.seats[(game.state.hostSeat ?? 0) - 1]?.player?.name ?? null;
  const names = { host, me: me?.name ?? null, suggested: earlyJoin.suggested };
  form = showForm(names, earlyJoin.busy, (name) => join(name, game.commitment));
}

if (bearer === null) keepTokenCopy();
void answer.then((arrived) => {
  earlyJoin.log &&= { ...earlyJoin.log, arrived };
  return arrived && offerSeat(arrived).catch(() => null);
});
