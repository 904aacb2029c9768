import { type Exercise, maxScoreOf, pointsByHand, sumPoints } from '../core/exercise.js';
import type { Report } from '../core/report-schema.js';
import type { Reading } from './by-hand/readings.js';
import type { Doubt, Student } from './doubt.js';
import type { Override } from './overrides.js';
import { writeTable } from './sheet.js';
import { type Slot, slotKey, type Withheld } from './withhold.js';

/** An entry of `reports.json`. */
export interface Graded {
  student: Student;
  late: boolean;
  report: Report;
  seed: number;
  /** SHA-256 of the exercise with its grader, and of the files that were graded. */
  hashes: { grader: string; submission: string };
  /** Where those files were in the download. */
  inputs: string[];
}

/** What turns a report's score into the mark. */
export interface Adjustments {
  /** The answers to the criteria that a person judges, with their marks. */
  readings: Reading[];
  /** With a `percent` of 0, the `reason` may still tell of an extension, or of lateness that costs nothing. */
  penalty: { percent: number; reason: string };
}

/** A student's final mark on one exercise. It has no score if it is withheld, or if grading broke down. */
export interface Mark<Result extends Graded = Graded> extends Slot, Partial<Adjustments> {
  status: Report['status'] | 'withheld' | 'overridden';
  score: number | undefined;
  maxScore: number;
  late: boolean;
  graded?: Result;
  override?: Override;
  doubts?: Doubt[];
}

interface Sources<Result> {
  graded: readonly Result[];
  withheld: Withheld;
  overrides: readonly (Override & Slot)[];
  /** All that was handed in, graded or not. */
  handedIn: readonly (Slot & { late: boolean })[];
  adjustmentsOf: (slot: Slot) => Adjustments;
}

/** An exercise's maximum, including the points that a person gives. */
export const fullScoreOf = (exercise: Exercise): number =>
  sumPoints([maxScoreOf(exercise), pointsByHand(exercise.criteria)]);

/** The report's score with the points that a person gave, before any penalty. */
export const earnedOf = ({ score }: Report, readings: readonly Reading[] = []): number =>
  sumPoints([score, ...readings.map(({ mark }) => mark?.points ?? 0)]);

/** The fifth stage. A doubt takes a mark away, and an override gives one whatever became of the files. */
export function finalMarks<Result extends Graded>(
  { graded, withheld, overrides, handedIn, adjustmentsOf }: Sources<Result>,
  maximumOf: (exercise: string) => number,
): Mark<Result>[] {
  const marks = new Map<string, Mark<Result>>();
  const late = new Set(handedIn.filter((slot) => slot.late).map(slotKey));
  const set = (slot: Slot, change: Pick<Mark<Result>, 'status' | 'score'> & Partial<Mark<Result>>): void => {
    const [{ student, exercise }, key] = [slot, slotKey(slot)];
    marks.set(key, {
      student,
      exercise,
      maxScore: maximumOf(exercise),
      late: late.has(key),
      ...marks.get(key),
      ...change,
    });
  };
  for (const entry of graded) {
    const { student, report } = entry;
    const slot = { student, exercise: report.exercise };
    if (withheld.slots.has(slotKey(slot))) continue;
    const adjustments = adjustmentsOf(slot);
    const { readings, penalty } = adjustments;
    const earned = earnedOf(report, readings);
    const score = penalty.percent > 0 ? Math.round(earned * (100 - penalty.percent)) / 100 : earned;
    const hasAll = earned >= maximumOf(slot.exercise);
    const isByHand = pointsByHand(report.criteria) > 0;
    if (report.status === 'error') set(slot, { status: 'error', score: undefined, graded: entry });
    else
      set(slot, {
        status: isByHand ? (hasAll ? 'passed' : 'failed') : report.status,
        score,
        graded: entry,
        ...adjustments,
      });
  }
  for (const slot of withheld.slots.values())
    set(slot, { status: 'withheld', score: undefined, doubts: slot.doubts });
  for (const override of overrides)
    set(override, { status: 'overridden', score: override.score, override, penalty: undefined });
  return [...marks.values()];
}

/** With several exercises, a criterion's column is named `<exercise>/<criterion>`. An assignment has three columns more. */
export function gradesTable(marks: readonly Mark[], isAssignment: boolean): string {
  const several = new Set(marks.map(({ exercise }) => exercise)).size > 1;
  const pointsOf = ({ exercise, graded, readings }: Mark): Map<string, number | undefined> =>
    new Map(
      graded?.report.criteria.map(({ id, status, points }) => [
        several ? `${exercise}/${id}` : id,
        status === 'error' || status === 'self'
          ? readings?.find(({ criterion }) => criterion.id === id)?.mark?.points
          : points,
      ]),
    );
  const criteria = [...new Set(marks.flatMap((mark) => [...pointsOf(mark).keys()]))];
  const rows = marks.map((mark) => {
    const { student, exercise, score, maxScore, status, late, override, penalty, graded } = mark;
    const points = pointsOf(mark);
    return [
      student.id,
      student.name,
      exercise,
      score,
      maxScore,
      status,
      String(late),
      override?.reason,
      ...(isAssignment ? [penalty?.percent, penalty?.reason, graded?.seed] : []),
      ...criteria.map((id) => points.get(id)),
    ];
  });
  return writeTable([
    [
      'id',
      'name',
      'exercise',
      'score',
      'max_score',
      'status',
      'late',
      'override',
      ...(isAssignment ? ['late_percent', 'late_reason', 'student_seed'] : []),
      ...criteria,
    ],
    ...rows,
  ]);
}
