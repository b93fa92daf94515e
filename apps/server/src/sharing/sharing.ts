import type { Sender } from '@papayoo/guard';
import type { Core } from '../capability';
import { createGamePreviews } from '../game-preview';
import { embeddedGame } from './embedded-game';
import { createPictures } from './pictures';
import { type LinkPreview, type Preview, type PreviewAsked, previewWith } from './previews';

export type Sharing = ReturnType<typeof createSharing>;

/** What this server shows on other sites and in chat apps. `previews` are the capabilities', by route. */
export function createSharing(core: Core, previews: ReadonlyMap<string, Preview>) {
  const describeGame = createGamePreviews(core);
  return {
    ...createPictures(core),
    embeddedGame: (gameId: string, sender: Sender) => embeddedGame(core, gameId, sender),

    /** Null leaves the page as it was built. */
    async describe(route: string, asked: PreviewAsked): Promise<(LinkPreview & { isKnown: boolean }) | null> {
      const { id, language, ...place } = asked;
      if (route === 'games') return describeGame(id, language, place);
      const preview = previews.get(route);
      const known = preview && (await previewWith(preview, asked, core));
      return known ? { ...known, isKnown: true } : null;
    },
  };
}
