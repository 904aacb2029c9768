import type { Report } from '../core/report-schema.js';
import type { Student } from './layouts.js';
import type { Override } from './overrides.js';
import { withoutDecimals, writeTable } from './sheet.js';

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

/** A student's final mark on one exercise. It has no score if grading broke down. */
export interface Mark {
  student: Student;
  exercise: string;
  score: number | undefined;
  maxScore: number;
  graded?: Graded;
  override?: Override;
}

export const keyOf = (student: string, exercise: string): string => JSON.stringify([student, exercise]);

/** An override also gives a mark to a student whose files could not be graded. */
export function finalMarks(
  graded: readonly Graded[],
  overrides: readonly Override[],
  students: readonly Student[],
  maxScoreOf: (exercise: string) => number,
): { marks: Mark[]; unmatched: Override[] } {
  const marks = new Map<string, Mark>();
  for (const entry of graded) {
    const { exercise, status, score, maxScore } = entry.report;
    marks.set(keyOf(entry.student.id, exercise), {
      student: entry.student,
      exercise,
      score: status === 'error' ? undefined : score,
      maxScore,
      graded: entry,
    });
  }
  const unmatched = overrides.filter((override) => {
    const { id, exercise, score } = override;
    // Copied from grades.csv, an id may bear the apostrophe that kept it from being a formula.
    const student =
      students.find((each) => each.id === id || `'${each.id}` === id) ??
      students.find((each) => each.id === withoutDecimals(id));
    if (!student) return true;
    const key = keyOf(student.id, exercise);
    marks.set(key, { student, exercise, maxScore: maxScoreOf(exercise), ...marks.get(key), score, override });
    return false;
  });
  return { marks: [...marks.values()], unmatched };
}

/** With several exercises, a criterion's column is named `<exercise>/<criterion>`. */
export function gradesTable(marks: readonly Mark[]): string {
  const several = new Set(marks.map(({ exercise }) => exercise)).size > 1;
  const pointsOf = ({ exercise, graded }: Mark): Map<string, number | undefined> =>
    new Map(
      graded?.report.criteria.map(({ id, status, points }) => [
        several ? `${exercise}/${id}` : id,
        status === 'error' || status === 'self' ? undefined : points,
      ]),
    );
  const criteria = [...new Set(marks.flatMap((mark) => [...pointsOf(mark).keys()]))];
  const rows = marks.map((mark) => {
    const { student, exercise, score, maxScore, graded, override } = mark;
    const points = pointsOf(mark);
    const status = override ? 'overridden' : graded?.report.status;
    return [
      student.id,
      student.name,
      exercise,
      score,
      maxScore,
      status,
      String(graded?.late ?? false),
      override?.reason,
      ...criteria.map((id) => points.get(id)),
    ];
  });
  return writeTable([
    ['id', 'name', 'exercise', 'score', 'max_score', 'status', 'late', 'override', ...criteria],
    ...rows,
  ]);
}
