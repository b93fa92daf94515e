import type { Belonging } from '@papayoo/engine';
import type { SheetSetup } from '@papayoo/sheets/rules';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { type ComponentType, createContext, type ReactNode, Suspense, use } from 'react';
import type { Named } from '../api';
import type { Game } from '../game';
import type { Messages } from '../language';
import type { IconName } from '../ui';
import type { ReplayProps } from '../studio/replay';

export type ReplayAdditions = Pick<
  ReplayProps,
  'panels' | 'notes' | 'coach' | 'movesHeader' | 'comments' | 'bar' | 'pointer' | 'onPick'
>;

/** The places where a capability may appear, each with the props that it is given there. */
export interface SlotProps {
  /** In the header, under the game's name. */
  brand: object;
  /** At the foot of every page. Draw links. */
  footer: object;
  /** After a sentence that sends the reader to an admin. */
  help: object;
  /** In the main menu. Draw a `MenuLink`. */
  menu: object;
  /** In the main menu, among the ways to play. Draw a `MenuLink`. */
  menuPlay: object;
  /** Above every page, and over a table. */
  notices: { className?: string | undefined };
  /** At the top of the home page: a `Way` for each thing that the reader has under way. */
  waiting: object;
  /** Behind each of the home page's three doors. Draw a `Way`. */
  alone: object;
  withOthers: object;
  realCards: object;
  account: object;
  /** On the page for programmers and files. Draw `Panel`s. */
  advanced: object;
  /** On the admins' page. Draw `Panel`s, which fall into columns. */
  admin: object;
  profile: { playerId: string };
  /** Draws nothing. The reader has been told to write on this score sheet, and may lose the network before they open it. */
  sheetAhead: { sheetId: string };
  /** Under a score sheet that is on the server, and is no tournament's. */
  sharedSheet: { sheetId: string };
  /** The button that plays again after such a sheet. Draw `otherwise`, unless the next game belongs with this one. */
  nextSheet: { sheetId: string; names: readonly string[]; setup: SheetSetup; otherwise: ReactNode };
  /** For the organiser of an evening that is in a season. With `takesNames`, people can still be entered by name. */
  seasonEvening: { seasonId: string; tournamentId: string; takesNames: boolean };
  waitingRoom: { game: Game };
  /** At a slow table, for a seated player who is waiting for the others. */
  slowTable: { game: Game };
  /** For someone who now waits on others: for a tournament's table, a challenge's result or a ruling. */
  awaiting: { what: 'table' | 'result' | 'ruling' };
  /** In the menu of a live table. */
  tableMenu: { game: Game };
  /** Under the button that leaves a seat to a bot. Say what else that costs. */
  leaving: { game: Game };
  /** Among the buttons under a game's final scores. */
  result: { game: Game };
  /** Under More, beside those buttons, for what is seldom wanted. */
  resultMore: { game: Game };
  /**
   * Draws nothing itself, and calls `add` with what the replay should show. That renders the slot again, so wrap the part in
   * `memo`. `seat` is the point of view. Panels add up. Each other addition can come from only one capability.
   */
  replay: { game: Game; seat: number | null; add: (additions: ReplayAdditions) => void };
  /** Among the buttons of a replay, which is at this step. */
  replayActions: { game: Game; step: number };
  /** Beside what someone else has written about a game: their notes, or with `room` their lines in that chat. */
  othersWords: { game: Game; author: Named; room?: string };
}

/** What a game belongs to, such as a day's deals or a tournament. What comes next is there, so the game offers no rematch. */
export interface GameHome {
  readonly name: ReactNode;
  readonly icon: IconName;
  readonly path: string;
  /** Seat 1 is measured against other tables. Nobody wins at this one, and it waits for its player. */
  readonly solo: boolean;
}

/**
 * What a capability adds to pages that do not know it. List it in shell/capabilities.ts. Every page loads that list, so
 * anything larger than a link should be a `lazyPart`.
 */
export type Capability = { readonly [Name in keyof SlotProps]?: ComponentType<SlotProps[Name]> } & {
  /** Null for a game that is not its own. */
  readonly homeOf?: (belongsTo: Belonging) => GameHome | null;
  /** Words for the reasons and limits that its API refuses with, from its refusal-messages.ts. */
  readonly refusals?: Messages<string>;
  /** The paths of those of its pages that a members-only site leaves open to visitors. */
  readonly visitorsPages?: readonly string[];
};

export const Capabilities = createContext<readonly Capability[]>([]);

/** Draws what each capability has for this place, in the order of the list. */
export function Slot<Name extends keyof SlotProps>({ name, ...props }: { name: Name } & SlotProps[Name]) {
  return use(Capabilities).map((capability, index) => {
    const Part = capability[name] as ComponentType<object> | undefined;
    return (
      Part && (
        <Suspense key={index}>
          <Part {...props} />
        </Suspense>
      )
    );
  });
}

export function MenuLink({ href, children }: { href: string; children: ReactNode }) {
  return (
    <Link href={href} prefetch={false} aria-current={usePathname() === href && 'page'}>
      {children}
    </Link>
  );
}

/** Null for a game that stands alone. */
export function useGameHome(belongsTo: Belonging | null): GameHome | null {
  const capabilities = use(Capabilities);
  return belongsTo && (capabilities.map(({ homeOf }) => homeOf?.(belongsTo)).find(Boolean) ?? null);
}
