import { setTimeout as delay } from 'node:timers/promises';
import type { Language, Place, Sources } from './outside';

/** The page is worth more than its preview, so a slow database is not waited for. */
const PATIENCE_MS = 500;

/** What a chat app shows of a link. */
export interface LinkPreview {
  readonly title: string;
  readonly description: string;
  /** A path of this server. By default, a general picture. */
  readonly picture?: string;
  /** The query that its own address keeps. Nothing else of the address asked for is repeated, since it may hold a key. */
  readonly search?: string;
  /** Whether oEmbed has a viewer for it. */
  readonly embeds?: boolean;
}

export interface PreviewAsked extends Place {
  /** The ID of /ROUTE/ID. */
  readonly id: string;
  readonly language: Language;
}

/** Says only what a signed-out visitor may see, and no score, which could still change. Null if that is nothing. */
export type Preview = (asked: PreviewAsked, core: Sources) => Promise<LinkPreview | null>;

/** Chat apps keep a preview on servers of their own, so a members-only site gives none. */
export async function previewWith(preview: Preview, asked: PreviewAsked, core: Sources): Promise<LinkPreview | null> {
  const made = core.accounts.admission.current().then((now) => (now === 'MEMBERS_ONLY' ? null : preview(asked, core)));
  return Promise.race([made.catch(() => null), delay(PATIENCE_MS, null, { ref: false })]);
}
