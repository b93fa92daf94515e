import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { NextConfig } from 'next';
import { PHASE_DEVELOPMENT_SERVER } from 'next/constants';

process.env.NEXT_TELEMETRY_DISABLED = '1';

const icon = readFileSync(join(__dirname, 'public', 'icon.svg'), 'utf8');

const shared: NextConfig = {
  env: { TAB_ICON: `data:image/svg+xml,${encodeURIComponent(icon)}` },
  trailingSlash: true,
  agentRules: false,
  experimental: {
    agentUpgrade: false,
    // Most people first come by an invitation, on a slow line. A game's page gets few scripts, none of them large.
    turbopackChunking: {
      priorityRoutes: [/^\/games\//],
      priorityBoost: 4,
      minChunkSize: 60_000,
      maxMergeChunkSize: 130_000,
      requestCost: 200_000,
    },
  },
  devIndicators: false,
  // CI checks types in a step of its own, which keeps the first `npm start` short.
  typescript: { ignoreBuildErrors: true },
};

/** The API server serves the export. Only under `next dev` are the two apart. */
export default function configure(phase: string): NextConfig {
  if (phase !== PHASE_DEVELOPMENT_SERVER) return { ...shared, output: 'export' };
  const api = process.env.NEXT_PUBLIC_API_URL;
  if (!api) throw new Error('NEXT_PUBLIC_API_URL is not set. Start the web app with `npm run dev`.');
  return {
    ...shared,
    skipTrailingSlashRedirect: true,
    allowedDevOrigins: ['127.0.0.1'],
    rewrites: () =>
      Promise.resolve(
        ['/graphql', '/session', '/explorer', '/explorer/:file*', '/games/:id/picture.png'].map((source) => ({
          source,
          destination: api + source,
        })),
      ),
  };
}
