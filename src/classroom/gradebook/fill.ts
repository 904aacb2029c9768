import { shareOf } from '../../core/weights.js';
import { labelOf } from '../doubt.js';
import { distinct, groupBy } from '../group.js';
import type { Mark } from '../marks.js';
import type { Person } from '../roster/people.js';
import { readNumber, writeSheet } from '../sheet.js';
import type { Say } from '../wording.js';
import type { Plan } from './columns.js';
import { type Gradebook, headingOf, holdsMark, maximumOf } from './gradebook.js';

export interface FilledColumn {
  heading: string;
  plan: Plan;
  /** The distinct maxima of its rows. */
  maxima: number[];
  written: number;
  /** How many cells held a different mark. */
  replaced: number;
}

export interface Filled {
  text: string;
  columns: FilledColumn[];
  /** Students whose cell is excused, locked or not assigned, or whose mark has no score. */
  leftAlone: string[];
  /** Students whose mark adds up exercises, and who did not hand in all of them. */
  partial: string[];
  /** What the instructor must know to upload it. */
  advice?: string;
}

/** The distinct maxima of a column. It throws if one cannot be read, so calling it early refuses such a sheet before any grading. */
export function maximaOf(gradebook: Gradebook, { column }: Plan, say: Say): number[] {
  const rows = gradebook.roster.members.flatMap((member) =>
    member.rows.map((row) => gradebook.sheet.rows[row] ?? []),
  );
  return distinct(rows.map((row) => maximumOf(gradebook, column, row, say)));
}

/** The last stage: the instructor's own sheet with the marks in it, scaled to its maximum. Every other cell stays as it was. */
export function fillGradebook(
  gradebook: Gradebook,
  plans: readonly Plan[],
  people: readonly Person[],
  marks: readonly Mark[],
  say: Say,
): Filled {
  const { sheet, format } = gradebook;
  const rows = sheet.rows.map((row) => [...row]);
  const marksOf = groupBy(marks, ({ student }) => student);
  const [leftAlone, partial] = [new Set<string>(), new Set<string>()];

  const columns = plans.map((plan): FilledColumn => {
    const { column, exercises, doubt } = plan;
    const filled = {
      heading: headingOf(gradebook, column),
      plan,
      maxima: maximaOf(gradebook, plan, say),
      written: 0,
      replaced: 0,
    };
    for (const { student, member } of doubt ? [] : people) {
      const own =
        marksOf.get(student)?.filter(({ exercise }) => exercises.some(({ id }) => id === exercise)) ?? [];
      const scores = own.flatMap(({ score }) => score ?? []);
      for (const row of own.length > 0 && member ? member.rows.map((index) => rows[index] ?? []) : []) {
        const cell = row[column.index] ?? '';
        if (scores.length < own.length || format.isClosed?.(sheet, row, cell)) {
          leftAlone.add(labelOf(student));
          continue;
        }
        const share = shareOf(exercises, (id) => own.find(({ exercise }) => exercise === id)?.score ?? 0);
        const grade = (
          (format.capped ? Math.min(1, share) : share) * maximumOf(gradebook, column, row, say)
        ).toFixed(2);
        row[column.index] = usesComma(column.maximum(row), sheet.delimiter) ? grade.replace('.', ',') : grade;
        filled.written++;
        if (holdsMark(cell) && readNumber(cell) !== Number(grade)) filled.replaced++;
        const lacking = exercises.filter(({ id }) => !own.some(({ exercise }) => exercise === id));
        if (lacking.length > 0) partial.add(`${labelOf(student)}: ${lacking.map(({ id }) => id).join(', ')}`);
      }
    }
    return filled;
  });
  return {
    text: writeSheet({ ...sheet, rows }),
    columns,
    leftAlone: [...leftAlone],
    partial: [...partial],
    advice: format.advice?.(say),
  };
}

/** Whether to write a decimal comma. The sheet's own maximum shows it or, if that is a whole number, the separator does. */
const usesComma = (maximum: string, delimiter: string): boolean =>
  /[.,]/.test(maximum) ? /,\d*\s*$/.test(maximum) : delimiter === ';';
