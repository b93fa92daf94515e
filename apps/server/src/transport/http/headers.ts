import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { RequestHandler } from 'express';
import helmet from 'helmet';

/**
 * The service must work over plain HTTP on a home network. So nothing asks a browser to upgrade, HSTS is left to the
 * proxy that holds the certificate, and the headers that browsers complain of outside HTTPS are not sent.
 */
export const securityHeaders: RequestHandler = helmet({
  contentSecurityPolicy: { useDefaults: false, directives: { defaultSrc: ["'self'"], frameAncestors: ["'none'"] } },
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  xFrameOptions: { action: 'deny' },
});

const pages = new Map<string, { modified: number; hashes: string[] }>();

/** A static export cannot carry a nonce, so each page's own inline scripts are allowed by their hashes. */
function scriptHashes(file: string, modified: number): string[] {
  const known = pages.get(file);
  if (known?.modified === modified) return known.hashes;
  const scripts = [...readFileSync(file, 'utf8').matchAll(/<script\b[^>]*>(.*?)<\/script>/gs)].map(([, body]) => body);
  const hashes = [...new Set(scripts)].flatMap((body) =>
    body ? `'sha256-${createHash('sha256').update(body).digest('base64')}'` : [],
  );
  pages.set(file, { modified, hashes });
  return hashes;
}

/** A Host header is the caller's own text, and goes into a policy only if it is plainly a host. */
const isPlainHost = (host: string) => /^[a-z\d.-]+(:\d+)?$/.test(host);

/**
 * For the one page that other sites may frame. The sandbox gives it an origin of its own, even on this site, so the browser
 * keeps the app's storage and cookie from it. It may send nothing: its game comes in the page.
 */
export function embedPolicy(host: string): string {
  // In a sandbox, some browsers count nothing as 'self'.
  const own = ["'self'", ...(isPlainHost(host) ? [`http://${host}`, `https://${host}`] : [])].join(' ');
  return [
    'sandbox allow-scripts allow-popups allow-popups-to-escape-sandbox',
    "default-src 'none'",
    `script-src ${own}`,
    `style-src ${own}`,
    'img-src data:',
    'font-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

export function pagePolicy(file: string, modified: number, host: string): string {
  // Safari before 15.4 does not count a WebSocket as 'self'.
  const sockets = isPlainHost(host) ? [`ws://${host}`, `wss://${host}`] : [];
  return [
    ["default-src 'self'"],
    ["script-src 'self'", ...scriptHashes(file, modified)],
    ["style-src 'self' 'unsafe-inline'"],
    ["img-src 'self' data: blob:"],
    ["font-src 'self' data:"],
    ["connect-src 'self'", ...sockets],
    ["object-src 'none'"],
    ["base-uri 'none'"],
    ["form-action 'self'"],
    ["frame-ancestors 'none'"],
  ]
    .map((directive) => directive.join(' '))
    .join('; ');
}
