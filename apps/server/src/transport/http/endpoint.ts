import type { ApolloServer } from '@apollo/server';
import { expressMiddleware } from '@as-integrations/express5';
import { overLimit, REQUEST_LIMITS, type Tally } from '@papayoo/guard';
import compression from 'compression';
import cors from 'cors';
import express, {
  type ErrorRequestHandler,
  type Request,
  type RequestHandler,
  type Response,
  type Router,
} from 'express';
import { badRequest, httpHeadOf, mediaTypeFor } from '../operations/errors';
import type { HttpContext } from './apollo';
import { foreignOrigin, type Peers } from './peer';
import { bearerToken, type Pipeline } from '../operations/pipeline';

export interface EndpointOptions {
  readonly apollo: ApolloServer<HttpContext>;
  readonly pipeline: Pipeline;
  readonly peers: Peers;
  readonly tally: Tally;
  readonly isPublic: () => Promise<boolean>;
}

/** The status that Express or its body parser gave to a request that it could not read. */
function statusOfUnreadable(error: unknown): number | null {
  const status = error instanceof Error && 'status' in error ? Number(error.status) : 500;
  return status >= 400 && status < 500 ? status : null;
}

/** Answers whatever was thrown on the way to Apollo, or by another route, in GraphQL's form. */
export const answerErrors =
  (pipeline: Pipeline): ErrorRequestHandler =>
  (error: unknown, request, response, _next) => {
    const unreadable = statusOfUnreadable(error);
    const fault = badRequest(
      'BAD_REQUEST',
      'The request could not be read. Send uncompressed JSON in UTF-8, to a well-formed URL.',
    );
    const errors = pipeline.formatRefusal(unreadable === 413 ? overLimit('requestBytes') : unreadable ? fault : error);
    const { status, headers } = httpHeadOf(errors);
    if (response.headersSent) response.destroy();
    else
      response
        .status(unreadable ?? status)
        .set(headers)
        .type(mediaTypeFor(request.headers.accept))
        .json({ errors });
  };

const readJson: RequestHandler = express.json({ limit: REQUEST_LIMITS.requestBytes, inflate: false });

/** Parses the body, and has `hold` count its bytes as they come. */
function readBody(request: Request, response: Response, hold: (bytes: number) => void): Promise<void> {
  return new Promise((resolve, reject) => {
    // The parser keeps nothing past its limit, and nothing at all of a body that says it is longer.
    let room =
      Number(request.headers['content-length']) > REQUEST_LIMITS.requestBytes ? 0 : REQUEST_LIMITS.requestBytes;
    const fail = (error: unknown) => reject(error instanceof Error ? error : new Error('A body could not be read'));
    const count = ({ length }: Buffer) => {
      try {
        if ((room -= length) >= 0) hold(length);
      } catch (error) {
        request.off('data', count);
        response.set('connection', 'close');
        fail(error);
      }
    };
    request.on('data', count);
    void readJson(request, response, (error?: unknown) => {
      request.off('data', count);
      // Apollo's adapter takes a missing body for a missing parser.
      request.body ??= {};
      if (error) fail(error);
      else resolve();
    });
  });
}

/** /graphql over HTTP. */
export function graphqlEndpoint({ apollo, pipeline, peers, tally, isPublic }: EndpointOptions) {
  let underWay = 0;
  const checkOrigin: RequestHandler = async (request, response, next) => {
    response.set('cache-control', 'no-store').vary('authorization');
    if (peers.isForeign(request) && !(await isPublic())) throw foreignOrigin('call this server');
    next();
  };

  /** A request counts against its address until its work is done, even if its caller has gone. */
  const answer: RequestHandler = async (request, response, next) => {
    const isForeign = peers.isForeign(request);
    if (isForeign && request.headers.authorization) throw foreignOrigin('send this server a token');
    const sender = peers.senderOf(request);
    const releases = [tally.hold('requestsByAddress', sender)];
    underWay++;
    try {
      const context = await pipeline.admit(bearerToken(request.headers.authorization), sender);
      if (request.destroyed) return;
      await readBody(request, response, (bytes) => releases.push(tally.hold('requestBytesByAddress', sender, bytes)));
      const mayBeKept = request.method === 'GET' && context.caller === null && (await isPublic());
      const callerHasGone = () => request.socket.destroyed;
      const ended = mayBeKept ? { count: 0 } : undefined;
      await expressMiddleware(apollo, {
        context: () => Promise.resolve({ ...context, callerHasGone, isForeign, ended }),
      })(request, response, next);
    } finally {
      underWay--;
      for (const release of releases) release();
    }
  };

  const router: Router = express
    .Router()
    .all(
      '/graphql',
      checkOrigin,
      cors({ origin: true, methods: ['GET', 'POST'], exposedHeaders: ['retry-after'], maxAge: 7200 }),
      compression({ threshold: 8192 }),
      answer,
    );
  return { router, isIdle: () => underWay === 0 };
}
