import type { KnownNames, Report } from '@papayoo/proof';
import { z } from 'zod';
import { ask } from './export-request';

const listedKeys = z.object({ signingKeys: z.array(z.object({ publicKey: z.string() })) });
const service = z.object({ service: z.object({ membersOnly: z.boolean() }) });
const profile = z.object({ profile: z.object({ player: z.object({ name: z.string() }) }).nullable() });

export async function keysAt(url: string): Promise<string[]> {
  const { data } = await ask({ url }, '{ signingKeys { publicKey } }', {}, listedKeys);
  return data.signingKeys.map(({ publicKey }) => publicKey);
}

/** Null for a members-only site, which tells an anonymous caller no name. */
export async function namesAt(url: string, { seats }: Report): Promise<KnownNames | null> {
  // A release that lacks the field refuses the question, and has no members-only sites.
  const asked = await ask({ url }, '{ service { membersOnly } }', {}, service).catch(() => null);
  if (asked?.data.service.membersOnly) return null;
  const names = new Map<string, string>();
  for (const { playerId } of seats) {
    const query = 'query ($playerId: ID!) { profile(playerId: $playerId) { player { name } } }';
    const { data } = await ask({ url }, query, { playerId }, profile);
    if (data.profile) names.set(playerId, data.profile.player.name);
  }
  return names;
}
