import { setImmediate as nextPass } from 'node:timers/promises';
import {
  defaultFieldResolver,
  getNamedType,
  getNullableType,
  type GraphQLOutputType,
  type GraphQLFieldResolver,
  type GraphQLSchema,
  isCompositeType,
  isListType,
  isObjectType,
} from 'graphql';
import pLimit from 'p-limit';
import { declaredCostOf } from './cost';

/** How long one operation runs before the others get a turn. */
export const SLICE_MS = 2;
/** A field that costs this much does real work, so one operation resolves only one such at a time. */
const HEAVY_FIELD = 1000;

interface PaceOptions {
  /** Awaited before each slice but the first of a pass. */
  readonly between: () => Promise<unknown>;
  /** Once this gives an error, every field that could be paused fails with it, so the operation soon ends. */
  readonly reasonToStop?: () => Error | null;
  readonly now?: () => number;
}

export type Pace = ReturnType<typeof createPace>;

/** Divides one operation's work into slices. */
export function createPace({ between, reasonToStop = () => null, now = () => performance.now() }: PaceOptions) {
  const waiting: (() => void)[] = [];
  let sliceEnd: number | null = null;
  let workedAt = -Infinity;

  /** A slice begins with the first work of a pass of the event loop. */
  function hasTime(): boolean {
    if (sliceEnd !== null) return now() < sliceEnd;
    workedAt = now();
    sliceEnd = workedAt + SLICE_MS;
    setImmediate(() => (sliceEnd = null));
    return true;
  }

  async function drain(): Promise<void> {
    // Those who are let go may add more to the list.
    for (const go of waiting) {
      while (!hasTime()) await nextPass().then(between);
      go();
      // Lets the work that was waiting run, so that it is timed.
      await Promise.resolve();
    }
    waiting.length = 0;
  }

  /** The value itself while the slice lasts, and otherwise a promise of it. */
  function inTurn<Value>(value: Value): Value | Promise<Value> {
    if (waiting.length === 0 && hasTime()) return value;
    return new Promise((resolve) => {
      if (waiting.push(() => resolve(value)) === 1) void drain();
    });
  }

  /** graphql-js completes each item before it takes the next, so the time is looked at between them. */
  function* eachInTurn(list: readonly unknown[]) {
    for (const item of list) yield inTurn(item);
  }

  /** It fails through a promise: after a throw in the middle of a list, graphql-js leaves the earlier items unhandled. */
  function unlessStopped(work: () => unknown): unknown {
    const reason = reasonToStop();
    return reason ? Promise.reject(reason) : work();
  }

  const oneAtATime = pLimit(1);
  return {
    /** How long ago its last slice began. */
    idleMs: () => now() - workedAt,
    items: (list: readonly unknown[]) => unlessStopped(() => eachInTurn(list)),
    alone: (resolve: () => unknown) => oneAtATime(async () => (await inTurn(null), unlessStopped(resolve))),
  };
}

type Resolver = GraphQLFieldResolver<unknown, object>;

const paces = new WeakMap<object, Pace>();
/** One schema serves many servers, and all schemas share the types of introspection. */
const pacedTypes = new WeakSet<object>();

/** From now on, what is executed with this context runs in slices. */
export const setPace = (context: object, pace: Pace) => void paces.set(context, pace);

const resolvingAlone =
  (resolve: Resolver): Resolver =>
  (root, args, context, info) =>
    paces.get(context)?.alone(() => resolve(root, args, context, info)) ?? resolve(root, args, context, info);

const listingInSlices =
  (resolve: Resolver): Resolver =>
  (root, args, context, info) => {
    const [result, pace] = [resolve(root, args, context, info), paces.get(context)];
    if (!pace) return result;
    const sliced = (list: unknown) => (Array.isArray(list) ? pace.items(list) : list);
    return result instanceof Promise ? result.then(sliced) : sliced(result);
  };

const listsObjects = (type: GraphQLOutputType) =>
  isListType(getNullableType(type)) && isCompositeType(getNamedType(type));

/** graphql-js makes a whole answer in one step. This lets it stop before a root field, a heavy field or an item of a list. */
export function paceFields(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || pacedTypes.has(type) || type === schema.getSubscriptionType()) continue;
    pacedTypes.add(type);
    const isRoot = type === schema.getQueryType() || type === schema.getMutationType();
    for (const field of Object.values(type.getFields())) {
      if (isRoot || declaredCostOf(type, field) >= HEAVY_FIELD) {
        field.resolve = resolvingAlone(field.resolve ?? defaultFieldResolver);
      }
      if (listsObjects(field.type)) field.resolve = listingInSlices(field.resolve ?? defaultFieldResolver);
    }
  }
}
