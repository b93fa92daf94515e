import { setTimeout as sleep } from 'node:timers/promises';
import { type Reader, readerOn, DONE, NOTHING } from '@papayoo/games';
import { MessageType } from 'graphql-ws';
import type { Connection } from './connection';
import type { Render } from './render';

const ENDED = { done: true, value: undefined } as const;
const RETRY_MS = 1000;

export interface RelayOptions {
  /** The client's name for the subscription. */
  readonly id: string;
  readonly events: AsyncIterable<unknown>;
  readonly render: Render;
  readonly connection: Connection;
  /** Called once, however it ends. */
  readonly onEnd: () => void;
}

/**
 * Sends a subscription's results at the pace of its socket. It writes the `next` messages itself, since graphql-ws cannot
 * take a result that is text already. To graphql-ws it is an iterator that yields nothing, and only ends or fails.
 */
export class Relay implements AsyncIterableIterator<never> {
  private readonly head: string;
  private reader: Reader<unknown> | undefined;
  private settle: ((outcome: typeof ENDED | Promise<typeof ENDED>) => void) | undefined;
  private rung = false;
  private sending = false;
  private ended = false;

  constructor(private readonly options: RelayOptions) {
    this.head = `{"id":${JSON.stringify(options.id)},"type":"${MessageType.Next}","payload":`;
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  next(): Promise<typeof ENDED> {
    if (this.ended) return Promise.resolve(ENDED);
    return new Promise((resolve) => {
      this.settle = resolve;
      this.ring();
    });
  }

  return(): Promise<typeof ENDED> {
    return Promise.resolve(this.end());
  }

  private ring(): void {
    this.rung = true;
    if (this.sending) return;
    this.sending = true;
    // Not at once: whoever rings is in the middle of a commit.
    void Promise.resolve().then(() => this.sendAll());
  }

  /** A closing socket is sent nothing more: neither an event, nor a `complete` that would pass for the game's end. */
  private isOver(): boolean {
    return this.ended || this.options.connection.ending;
  }

  private async sendAll(): Promise<void> {
    const { events, render, connection } = this.options;
    try {
      while (!this.isOver()) {
        this.rung = false;
        const taken = (this.reader ??= readerOn(events, () => this.ring())).take();
        const event: unknown = taken instanceof Promise ? await taken : taken;
        if (this.isOver()) return;
        if (event === DONE) return void this.end();
        if (event === NOTHING) {
          if (this.rest()) return;
          continue;
        }
        const rendered = render(event);
        const payload = typeof rendered === 'string' ? rendered : await this.outlast(event, rendered);
        if (payload === null || this.isOver()) return;
        const room = connection.send(`${this.head}${payload}}`);
        if (room) await room;
      }
    } catch (error) {
      if (!this.isOver()) this.end(error instanceof Error ? error : new Error(String(error)));
    }
  }

  /** Stops sending, unless the reader has rung since it was last asked. */
  private rest(): boolean {
    this.sending = this.rung;
    return !this.rung;
  }

  /** An outage pauses a feed. To send the error and go on would leave a gap. */
  private async outlast(event: unknown, first: ReturnType<Render>): Promise<string | null> {
    let payload = await first;
    while (payload === null && !this.isOver()) {
      payload = await sleep(RETRY_MS, event, { ref: false }).then(this.options.render);
    }
    return payload;
  }

  private end(failure?: Error): typeof ENDED {
    if (this.ended) return ENDED;
    this.ended = true;
    this.options.onEnd();
    this.reader?.stop();
    this.settle?.(failure ? Promise.reject(failure) : ENDED);
    return ENDED;
  }
}
