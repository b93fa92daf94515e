/** The laws of the whole service. They hold after any sequence of commands, waits, restarts and restores. */
export const LAWS = {
  errors: 'No operation gives an internal error. A refusal has a published code, and changes nothing',
  secrets: 'Nobody who can still move on a deal is shown a hidden card of it, or a figure made from one',
  results: "Every place that tells a game's result, or counts it, agrees with the result as ruled",
  undoing: 'What is undone leaves what would have been without it',
  answers: 'The audit is clean, and a restart, a rebuild or a restore changes no answer',
  ending: 'Nothing is stuck: whoever has gone, everything can be brought to an end',
  damage: 'Damage to one stream stops nothing but that stream',
  limits: 'Every stated limit holds by every way in, and whoever meets one can get back under it',
  retries: 'A command sent twice acts once',
  access:
    'What a person is given to get back in lets them in until the screen says that it has ended, and then does not',
  erasure: "An erased person's words are in no table, and someone who loses a role loses all that it gave",
} as const;

export type Law = keyof typeof LAWS;

/** `claim` is a fixed sentence, by which shrinking knows the same breach again. `facts` are this occasion's. */
export class Breach extends Error {
  constructor(
    readonly law: Law,
    readonly claim: string,
    readonly facts: unknown,
  ) {
    super(`${LAWS[law]}.\nNot so: ${claim}.\n${JSON.stringify(facts)}`);
  }
}
