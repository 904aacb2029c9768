import type { Exercise } from '../core/exercise.js';
import type { Files } from '../core/json.js';
import type { HandMark } from './by-hand/marks-file.js';
import { type Reading, readingsOf, unmarkedDoubts } from './by-hand/readings.js';
import type { Doubt } from './doubt.js';
import { groupBy } from './group.js';
import type { Lateness } from './late/lateness.js';
import { type Adjustments, earnedOf, type Graded } from './marks.js';
import { keyOf, type Slot, slotKey } from './withhold.js';
import type { Say } from './wording.js';

interface Sources {
  exerciseOf: (id: string) => Exercise;
  handMarks: readonly HandMark[];
  /** By `slotKey`. Empty where there is no due date. */
  lateness: ReadonlyMap<string, Lateness>;
}

export interface Adjusted {
  adjustmentsOf: (slot: Slot) => Adjustments;
  readings: Reading[];
  doubts: Doubt[];
}

/** Finds what a person adds to each report's score and what lateness takes off it, with the doubts about either. */
export function adjust(
  graded: readonly (Graded & { files: Files })[],
  { exerciseOf, handMarks, lateness }: Sources,
  say: Say,
): Adjusted {
  const readings = readingsOf(graded, exerciseOf, handMarks);
  const bySlot = groupBy(readings, slotKey);

  const unsure = graded.flatMap(({ student, report }) => {
    const key = keyOf(student.id, report.exercise);
    const [own = [], late] = [bySlot.get(key), lateness.get(key)];
    // No penalty changes a mark of zero.
    const isNothing = earnedOf(report, own) === 0 && own.every(({ state }) => state === 'marked');
    return late && 'doubt' in late && !isNothing
      ? [{ student, exercise: report.exercise, ...late.doubt }]
      : [];
  });
  // One doubt for all the students who have it about the same exercises.
  const personal = [...groupBy(unsure, ({ student, reason }) => keyOf(student.id, reason)).values()].flatMap(
    (own) => (own[0] ? [{ ...own[0], exercises: own.map(({ exercise }) => exercise) }] : []),
  );
  const alike = groupBy(personal, ({ reason, remedy, exercises }) =>
    JSON.stringify([reason, remedy, exercises]),
  );
  const lateDoubts = [...alike.values()].map((own): Doubt => {
    const { reason = '', remedy = '', exercises } = own[0] ?? {};
    return { reason, remedy, exercises, paths: [], students: own.map(({ student }) => student) };
  });

  function adjustmentsOf(slot: Slot): Adjustments {
    const late = lateness.get(slotKey(slot));
    const { percent = 0, reason = '' } = late && 'percent' in late ? late : {};
    return { readings: bySlot.get(slotKey(slot)) ?? [], penalty: { percent, reason } };
  }
  return { adjustmentsOf, readings, doubts: [...unmarkedDoubts(readings, say), ...lateDoubts] };
}
