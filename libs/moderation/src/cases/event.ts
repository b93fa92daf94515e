export type ComplaintReason =
  'RIGGED_DEAL' | 'WRONG_PLAY_OR_SCORE' | 'NOT_MY_CARD' | 'IN_LEAGUE' | 'ABUSE' | 'OFFENSIVE_NAME' | 'OFFENSIVE_IMPORT';
export type AppealOutcome = 'UPHELD' | 'REVERSED' | 'REHEARD';

export interface CaseSeat {
  readonly seat: number;
  readonly playerId: string;
  readonly isBot: boolean;
}

export type Measure =
  | { readonly kind: 'DISMISS' | 'VOID' | 'TAKE_DOWN' }
  | { readonly kind: 'WARN' | 'RESET_NAME'; readonly seat: number }
  | { readonly kind: 'ADJUST'; readonly seat: number; readonly points: number }
  | { readonly kind: 'SUSPEND'; readonly seat: number; readonly until: number };

/**
 * What each event of a case stores. This is a storage contract. It holds no words: those are in a side table, under
 * the event's seq. `ruling` is the seq of a CaseRuled, and `step` a seq of the game. `seats` says who sat where
 * at the time. Release 0.2.0 and those before it stored that with complaints only.
 */
interface CaseEventData {
  ComplaintFiled: { reason: ComplaintReason; step: number; accused: readonly number[]; seats: readonly CaseSeat[] };
  PartyReplied: object;
  PartiesWrittenTo: { to: readonly number[]; seats?: readonly CaseSeat[] };
  NoteAdded: { step?: number };
  CaseClaimed: { until: number };
  ClaimReleased: { holder: string };
  CaseRuled: {
    measures: readonly Measure[];
    complaints: readonly number[];
    parties: readonly number[];
    seats?: readonly CaseSeat[];
  };
  RulingAppealed: { ruling: number };
  AppealDecided: { ruling: number; outcome: AppealOutcome; reconsidered: boolean };
}

export type CaseEventType = keyof CaseEventData;

export const CASE_EVENT_VERSIONS: Readonly<Record<CaseEventType, number>> = {
  ComplaintFiled: 1,
  PartyReplied: 1,
  PartiesWrittenTo: 1,
  NoteAdded: 1,
  CaseClaimed: 1,
  ClaimReleased: 1,
  CaseRuled: 1,
  RulingAppealed: 1,
  AppealDecided: 1,
};

export type CaseFact<T extends CaseEventType = CaseEventType> = {
  [K in T]: { readonly type: K } & Readonly<CaseEventData[K]>;
}[T];

export type CaseEvent<T extends CaseEventType = CaseEventType> = CaseFact<T> & {
  readonly seq: number;
  readonly at: number;
  readonly authorId: string;
};
