import type { ApolloServer } from '@apollo/server';
import { expressMiddleware } from '@as-integrations/express5';
import { overLimit, REQUEST_LIMITS, type Tally } from '@papayoo/guard';
import compression from 'compression';
import cors from 'cors';
import express, { type ErrorRequestHandler, type RequestHandler, type Router } from 'express';
import type { Context } from '../api/context';
import { badRequest, httpHeadOf, mediaTypeFor } from './errors';
import type { Peers } from './peer';
import { bearerToken, type Pipeline } from './pipeline';

export interface EndpointOptions {
  readonly apollo: ApolloServer<Context>;
  readonly pipeline: Pipeline;
  readonly peers: Peers;
  readonly tally: Tally;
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
    const fault = badRequest('BAD_REQUEST', 'The request could not be read. Send JSON in UTF-8, to a well-formed URL.');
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

/** /graphql over HTTP. */
export function graphqlEndpoint({ apollo, pipeline, peers, tally }: EndpointOptions): Router {
  const contexts = new WeakMap<object, Context>();

  const checkOrigin: RequestHandler = (request, response, next) => {
    response.set('cache-control', 'no-store');
    peers.checkOrigin(request);
    next();
  };

  const admit: RequestHandler = async (request, response, next) => {
    const address = peers.addressOf(request);
    response.once('close', tally.hold('requestsByAddress', address));
    contexts.set(request, await pipeline.admit(bearerToken(request.headers.authorization), address));
    next();
  };

  const allowNoBody: RequestHandler = (request, _response, next) => {
    // Apollo's adapter takes a missing body for a missing parser.
    request.body ??= {};
    next();
  };

  return express.Router().all(
    '/graphql',
    checkOrigin,
    cors({ origin: true, methods: ['GET', 'POST'], exposedHeaders: ['retry-after'], maxAge: 7200 }),
    admit,
    express.json({ limit: REQUEST_LIMITS.requestBytes }),
    allowNoBody,
    compression({ threshold: 8192 }),
    expressMiddleware(apollo, {
      context: ({ req }) => {
        const context = contexts.get(req);
        return context ? Promise.resolve(context) : Promise.reject(new Error('A request was not admitted'));
      },
    }),
  );
}
