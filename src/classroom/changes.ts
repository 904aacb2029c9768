import { sumPoints } from '../core/exercise.js';
import type { Student } from './doubt.js';
import type { Mark } from './marks.js';
import { keyOf } from './withhold.js';

/** What is kept of a mark, to compare the next run's with. */
export interface PastMark {
  student: Student;
  exercise: string;
  score?: number;
  seed?: number;
  grader?: string;
  submission?: string;
  override?: string;
  /** The percentage taken off for lateness, if any. */
  penalty?: number;
  byHand?: number;
  withheld?: boolean;
  statuses: Record<string, string>;
}

export type ChangeReason =
  | 'added'
  | 'removed'
  | 'doubted'
  | 'settled'
  | 'submission'
  | 'grader'
  | 'seed'
  | 'override'
  | 'penalty'
  | 'byHand'
  | 'rerun';

export interface Change {
  student: Student;
  exercise: string;
  before: number | undefined;
  after: number | undefined;
  causes: ChangeReason[];
  /** The criteria whose status changed. */
  criteria: { id: string; from: string; to: string }[];
}

export function pastMark({
  student,
  exercise,
  status,
  score,
  graded,
  override,
  penalty,
  readings = [],
}: Mark): PastMark {
  const statuses = Object.fromEntries(graded?.report.criteria.map(({ id, status }) => [id, status]) ?? []);
  return {
    student,
    exercise,
    score,
    seed: graded?.seed,
    ...graded?.hashes,
    override: override && `${override.score} ${override.reason}`,
    penalty: penalty?.percent || undefined,
    byHand: readings.length > 0 ? sumPoints(readings.map(({ mark }) => mark?.points ?? 0)) : undefined,
    withheld: status === 'withheld' || undefined,
    statuses,
  };
}

/** Whose mark differs from the last run's, and what differed to cause it. */
export function changesSince(past: readonly PastMark[], present: readonly PastMark[]): Change[] {
  const [old, now] = [past, present].map(
    (marks) => new Map(marks.map((mark) => [keyOf(mark.student.id, mark.exercise), mark])),
  );
  return [...new Map([...(old ?? []), ...(now ?? [])])].flatMap(([key, { student, exercise }]): Change[] => {
    const [before, after] = [old?.get(key), now?.get(key)];
    const change = { student, exercise, before: before?.score, after: after?.score };
    if (change.before === change.after) return [];
    if (!before || !after) return [{ ...change, causes: [before ? 'removed' : 'added'], criteria: [] }];
    if (after.withheld || (before.withheld && !after.override))
      return [{ ...change, causes: [after.withheld ? 'doubted' : 'settled'], criteria: [] }];
    const causes = (['submission', 'grader', 'seed', 'override', 'penalty', 'byHand'] as const).filter(
      (name) => before[name] !== after[name] && (!before.withheld || name === 'override'),
    );
    const criteria = Object.entries(after.statuses)
      .map(([id, to]) => ({ id, from: before.statuses[id] ?? '', to }))
      .filter(({ from, to }) => from && from !== to);
    return [{ ...change, causes: causes.length > 0 ? causes : ['rerun'], criteria }];
  });
}
