import { sumPoints } from '../core/exercise.js';
import { shareOf, type Weighted, worthOf } from '../core/weights.js';
import { groupBy } from './group.js';
import type { Mark } from './marks.js';
import { writeTable } from './sheet.js';

export const maxTotalOf = (exercises: readonly Weighted[]): number => sumPoints(worthOf(exercises));

/** One student's total, in which a missing exercise counts as 0. It is undefined while one of their marks has no score. */
export function totalOf(own: readonly Mark[], exercises: readonly Weighted[]): number | undefined {
  if (own.some(({ score }) => score === undefined)) return undefined;
  const share = shareOf(exercises, (id) => own.find(({ exercise }) => exercise === id)?.score ?? 0);
  return Number((share * maxTotalOf(exercises)).toFixed(2));
}

export function totalsTable(marks: readonly Mark[], exercises: readonly Weighted[]): string {
  const rows = [...groupBy(marks, ({ student }) => student)].map(([{ id, name }, own]) => {
    const total = totalOf(own, exercises);
    return [id, name, total, maxTotalOf(exercises), total === undefined ? 'withheld' : 'marked'];
  });
  return writeTable([['id', 'name', 'score', 'max_score', 'status'], ...rows]);
}
