/** How far beyond its share a person's urgent task still goes first. */
const HEAD_START_MS = 200;

interface Wait {
  readonly people: Set<string>;
  readonly isUrgent: boolean;
}

export interface Turn<Task> {
  readonly task: Task;
  /** Counts the time that the task took against the person whose turn it was. */
  readonly charge: (ms: number) => void;
}

/**
 * Shares time equally between the people who wait, however many tasks each has. The next task is that of whoever has had
 * least, and time spent away earns no credit. A task that nobody awaits is taken only when there is no other.
 */
export function createFairQueue<Task>() {
  const awaited = new Map<Task, Wait>();
  const unawaited = new Set<Task>();
  /** The time that each person has had beyond the least served of those who wait. */
  const ahead = new Map<string, number>();
  const aheadBy = (person: string) => ahead.get(person) ?? 0;

  function forgive(ms: number): void {
    for (const [person, had] of ahead) {
      if (had > ms) ahead.set(person, had - ms);
      else ahead.delete(person);
    }
  }

  function remove(task: Task): void {
    awaited.delete(task);
    unawaited.delete(task);
  }

  function nextAwaited(): Turn<Task> | undefined {
    let next: { task: Task; person: string; place: number } | undefined;
    let least = Infinity;
    for (const [task, { people, isUrgent }] of awaited) {
      for (const person of people) {
        const place = aheadBy(person) - (isUrgent ? HEAD_START_MS : 0);
        if (!next || place < next.place) next = { task, person, place };
        least = Math.min(least, aheadBy(person));
      }
    }
    if (least > 0) forgive(least);
    if (!next) return undefined;
    const { task, person } = next;
    return { task, charge: (ms) => ahead.set(person, aheadBy(person) + ms) };
  }

  return {
    remove,

    add(task: Task, people: readonly string[], isUrgent = false): void {
      if (people.length > 0) awaited.set(task, { people: new Set(people), isUrgent });
      else unawaited.add(task);
    },

    /** More people now wait for a task. Nothing happens if it has been taken. */
    join(task: Task, people: readonly string[]): void {
      if (people.length > 0 && unawaited.delete(task)) awaited.set(task, { people: new Set(), isUrgent: false });
      for (const person of people) awaited.get(task)?.people.add(person);
    },

    take(): Turn<Task> | undefined {
      const [spare] = unawaited;
      const turn = nextAwaited() ?? (spare === undefined ? undefined : { task: spare, charge: () => undefined });
      if (turn) remove(turn.task);
      return turn;
    },
  };
}
