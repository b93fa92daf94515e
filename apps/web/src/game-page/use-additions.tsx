import { type ReactNode, Suspense, use, useState } from 'react';
import type { Game } from '../game';
import { Capabilities, type ReplayAdditions } from '../slots';

/** All that the capabilities add to a replay, and the parts that add it, which must be rendered. */
export function useAdditions(game: Game, seat: number | null): { additions: ReplayAdditions; adders: ReactNode } {
  const capabilities = use(Capabilities);
  const [added, setAdded] = useState(() => capabilities.map((): ReplayAdditions => ({})));
  // Each keeps its own function, so that a memoised part does not render again when another adds something.
  const [parts] = useState(() =>
    capabilities.map(({ replay: Part }, index) => ({
      Part,
      add: (own: ReplayAdditions) => setAdded((all) => all.with(index, own)),
    })),
  );
  const merged = added.reduce((all, own) => ({ ...all, ...own }), {});
  return {
    additions: { ...merged, panels: added.flatMap(({ panels = [] }) => panels) },
    adders: parts.map(
      ({ Part, add }, index) =>
        Part && (
          <Suspense key={index}>
            <Part {...{ game, seat, add }} />
          </Suspense>
        ),
    ),
  };
}
