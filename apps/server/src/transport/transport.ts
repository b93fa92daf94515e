import { setTimeout as delay } from 'node:timers/promises';
import { createTally, NO_TALLY } from '@papayoo/guard';
import express from 'express';
import type { Settings } from '../settings';
import type { Sharing } from '../sharing/sharing';
import { startApollo } from './http/apollo';
import { createBacklog } from './socket/backlog';
import { downloads, type FindDownload } from './http/downloads';
import { embeds } from './http/embed';
import { answerErrors, graphqlEndpoint } from './http/endpoint';
import { securityHeaders } from './http/headers';
import { type HealthOptions, healthRoutes } from '../monitoring/health';
import { createMetrics } from '../monitoring/metrics';
import { createHostCheck } from './http/host-names';
import { linkPreviews } from './http/link-preview';
import { explorerPages, webPages } from './http/pages';
import { pictures } from './http/picture';
import { sessionCookie } from './http/session-cookie';
import { createPeers } from './http/peer';
import { publicReading } from './http/public-reading';
import { createFairShare } from './operations/fair-share';
import { createPipeline, type PipelineOptions } from './operations/pipeline';
import type { Handlers } from './http/port';
import { createSockets, type SocketOptions } from './socket/sockets';

export interface TransportOptions
  extends
    Omit<PipelineOptions, 'metrics' | 'fairShare'>,
    Pick<SocketOptions, 'watchToken' | 'watchAdmission' | 'pulseMs'>,
    Pick<HealthOptions, 'isReady' | 'checkDatabase'> {
  readonly settings: Settings;
  readonly gameCounts?: () => Readonly<Record<string, number>>;
  readonly fallbacks?: () => Readonly<Record<string, number>>;
  readonly sharing?: Sharing;
  readonly findDownload?: FindDownload;
  readonly isSignUpOpen?: () => Promise<boolean>;
  readonly webDir: string;
  readonly explorerDir: string;
}

const DRAIN_MS = 5000;

/** Everything between the port and the resolvers. */
export async function startTransport(options: TransportOptions): Promise<Handlers & { close(): Promise<void> }> {
  const { settings, logger, sharing } = options;
  const metrics = createMetrics(options.gameCounts, options.fallbacks);
  const pipeline = createPipeline({ ...options, metrics, fairShare: settings.rateLimit ? createFairShare() : null });
  const peers = createPeers(settings);
  const backlog = createBacklog(metrics);
  const checkHost = createHostCheck(settings);
  const parts = {
    ...options,
    checkHost,
    metrics,
    pipeline,
    peers,
    backlog,
    tally: settings.rateLimit ? createTally() : NO_TALLY,
  };
  const apollo = await startApollo(pipeline, logger);
  const sockets = createSockets(parts);
  const endpoint = graphqlEndpoint({
    ...parts,
    apollo,
    isPublic: publicReading(settings.publicUrl, options.isSignUpOpen),
  });

  const app = express()
    .disable('etag')
    .use(securityHeaders)
    .use((request, _response, next) => {
      // A load balancer's probe uses a name of its own, and learns nothing.
      if (request.path !== '/healthz') checkHost(request);
      next();
    })
    .use(explorerPages(options.explorerDir, peers))
    .use(endpoint.router)
    .use(sessionCookie(peers))
    .use(healthRoutes(parts))
    .use(downloads(options.findDownload));
  if (sharing) for (const routes of [embeds, pictures, linkPreviews]) app.use(routes({ ...parts, sharing }));
  app.use(webPages(options.webDir, peers)).use(answerErrors(pipeline));

  return {
    request(request, response) {
      response.once('prefinish', () => {
        backlog.note(request.socket);
      });
      app(request, response);
    },
    upgrade: sockets.upgrade,

    async close() {
      const deadline = performance.now() + DRAIN_MS;
      await sockets.close();
      // A command whose caller has gone is still running, and must not lose its database halfway.
      while (!(pipeline.isIdle() && endpoint.isIdle()) && performance.now() < deadline) await delay(10);
      await apollo.stop();
    },
  };
}
