import { documentFor, isPublished, type Root, takes, withCommandId } from './documents';
import type { Arguments, Sender, Sim } from './part';
import { checkSecrecy } from './secrecy';
import type { Answer } from './service';
import type { Write } from './writes';

const OUR_MISTAKES = /^GRAPHQL_/;
const OUR_FAULTS = ['INTERNAL_SERVER_ERROR', 'UNAVAILABLE'];

interface Wire {
  request(token: string | null, document: string, args: Arguments): Promise<Answer>;
  takeWrites(): Promise<readonly Write[]>;
  /** Told of each mutation, with the code of its refusal or null. */
  onMutation(by: Sender, name: string, args: Arguments, refusal: string | null): void;
}

const refusalOf = ({ errors }: Answer): string | null => (errors ? String(errors[0]?.extensions?.['code']) : null);

const secretIn = ({ data }: Answer) => JSON.stringify(data).match(/"(token|code)":"\w+"/g);

/** Sends the crowd's requests, and holds every one to the laws of errors, secrets and retries. */
export function createRequests(sim: Sim, wire: Wire) {
  let refusal: string | null = null;

  async function request(root: Root, by: Sender, name: string, args: Arguments, selection?: string) {
    const answer = await wire.request(by?.token ?? null, documentFor(root, name, args, selection), args);
    for (const { message, extensions } of answer.errors ?? []) {
      const code = String(extensions?.['code']);
      const about = { args, code, message };
      if (OUR_MISTAKES.test(code) || extensions?.['limit'] === 'cost') throw new Error(`${name}: ${message}`);
      sim.check('errors', `${name} gives no internal error`, OUR_FAULTS.includes(code), false, about);
      const { reason, field } = extensions ?? {};
      const isListed = isPublished('ErrorCode', code) && (reason === undefined || isPublished('RefusalReason', reason));
      sim.check('errors', `${name} refuses with a published code and reason`, isListed, true, { ...about, reason });
      if (code === 'BAD_USER_INPUT' && field !== null && root === 'mutation') {
        sim.check('errors', `${name} names the field at fault`, takes(root, name, field), true, { ...about, field });
      }
    }
    const excused = sim.parts.flatMap(({ writtenRegardless = [] }) => writtenRegardless);
    const writes = root === 'mutation' ? await wire.takeWrites() : [];
    checkSecrecy(sim, by, name, args, JSON.stringify(answer));
    refusal = refusalOf(answer);
    return {
      answer,
      written: [...new Set(writes.map((write) => write.name))].filter((table) => !excused.includes(table)),
    };
  }

  async function mutate(by: Sender, name: string, args: Arguments, selection?: string) {
    const { answer, written } = await request('mutation', by, name, args, selection);
    if (refusal !== null) sim.check('errors', `a refused ${name} changes nothing`, written, [], { args, refusal });
    return { answer, written };
  }

  /** The same command about something that does not exist. */
  async function misaddress(by: Sender, name: string, args: Arguments): Promise<void> {
    const ids = Object.keys(args).filter((key) => /^id$|(?<!entry)Id$/.test(key));
    if (ids.length === 0 || sim.parts.some(({ naming }) => naming?.includes(name))) return;
    const wrong = { ...args, [sim.draw.pick(ids)]: sim.draw.pick(['0000000000000000', "x'; --", '']) };
    const { written } = await mutate(by, name, wrong);
    sim.check('errors', `${name} changes nothing for an id that names nothing`, written, [], wrong);
  }

  async function repeat(by: Sender, name: string, args: Arguments, selection: string | undefined, first: Answer) {
    const { answer, written } = await mutate(by, name, args, selection);
    sim.check('retries', `${name} sent again is accepted, and writes nothing`, [refusal, written], [null, []], args);
    sim.check('retries', `${name} sent again gives the same secret`, secretIn(answer), secretIn(first));
  }

  /** The second may be refused, since the first has done the work. */
  async function repeatWithoutId(by: Sender, name: string, args: Arguments) {
    if (sim.parts.some(({ renewing }) => renewing?.includes(name))) return;
    const { written } = await mutate(by, name, args);
    sim.check('retries', `${name} takes no command id, and writes nothing when it is sent again`, written, [], args);
  }

  /** Each mutation is sent twice the first time that it is accepted, and now and then afterwards. */
  const repeated = new Set<string>();
  let hasRead = false;

  return {
    refusal: () => refusal,

    async read(by: Sender, field: string, args: Arguments, selection?: string, root: Root = 'query'): Promise<Answer> {
      hasRead = true;
      return (await request(root, by, field, args, selection)).answer;
    },

    async send(by: Sender, name: string, plain: Arguments = {}, selection?: string): Promise<Answer> {
      // Some queries write, as when they log a look. That is not this command's doing.
      if (hasRead) await wire.takeWrites();
      hasRead = false;
      if (sim.draw.chance(0.02)) await misaddress(by, name, plain);
      const repeatable = withCommandId(name, plain, `command-${sim.draw.between(0, 2 ** 40)}`.padEnd(32, '-'));
      const { answer } = await mutate(by, name, repeatable ?? plain, selection);
      wire.onMutation(by, name, plain, refusal);
      const isDrawn = sim.draw.chance(/^(playCard|passCards)$/.test(name) ? 0.02 : 0.2);
      if (refusal === null && (isDrawn || !repeated.has(name))) {
        repeated.add(name);
        await (repeatable ? repeat(by, name, repeatable, selection, answer) : repeatWithoutId(by, name, plain));
        refusal = null;
      }
      return answer;
    },
  };
}
