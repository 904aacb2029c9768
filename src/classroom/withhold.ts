import type { Doubt, Student } from './doubt.js';
import { distinct, groupBy } from './group.js';

/** A student's work on one exercise, or their mark for it. */
export interface Slot {
  student: Student;
  exercise: string;
}

export const keyOf = (student: string, exercise: string): string => JSON.stringify([student, exercise]);
export const slotKey = ({ student, exercise }: Slot): string => keyOf(student.id, exercise);

export interface Withheld {
  /** By `slotKey`: each mark that a doubt could change. An override may yet settle it. */
  slots: Map<string, Slot & { doubts: Doubt[] }>;
  /** The doubts that the instructor has still to settle, with those whom each concerns. */
  open: (Doubt & { concerned: Student[] })[];
}

/**
 * Finds the marks that each doubt could change. A doubt that could concern several exercises affects those that its
 * student handed in, and those `expected` of the class.
 */
export function withhold(
  doubts: readonly Doubt[],
  {
    handedIn,
    overridden,
    expected,
  }: { handedIn: readonly Slot[]; overridden: readonly Slot[]; expected: readonly string[] },
): Withheld {
  const byStudent = groupBy(handedIn, ({ student }) => student);
  const exercisesOf = (student: Student): string[] =>
    byStudent.get(student)?.map(({ exercise }) => exercise) ?? [];
  const settled = new Set(overridden.map(slotKey));
  const overriddenStudents = new Set(overridden.map(({ student }) => student));
  const withheld: Withheld = { slots: new Map(), open: [] };

  for (const doubt of doubts) {
    const { students, ifMissing = [], exercises, onlyHandedIn } = doubt;
    const within = (ids: readonly string[]): string[] =>
      distinct(ids).filter((id) => exercises?.includes(id) ?? true);
    const slotsOf = (student: Student, ids: string[]): Slot[] =>
      ids.map((exercise) => ({ student, exercise }));
    const own = students.flatMap((student) =>
      slotsOf(student, within([...exercisesOf(student), ...(onlyHandedIn ? [] : expected)])),
    );
    const theirs = distinct(own.map(({ exercise }) => exercise));
    const others = ifMissing.flatMap((student) =>
      slotsOf(
        student,
        theirs.filter((id) => !exercisesOf(student).includes(id)),
      ),
    );
    for (const slot of [...own, ...others]) {
      const key = slotKey(slot);
      withheld.slots.set(key, { ...slot, doubts: [...(withheld.slots.get(key)?.doubts ?? []), doubt] });
    }
    // A doubt about a column is not settled by overriding marks in it.
    const unsettled = [...own, ...others].filter((slot) => onlyHandedIn || !settled.has(slotKey(slot)));
    const unmarked = students.filter(
      (student) => !byStudent.has(student) && !overriddenStudents.has(student),
    );
    const concerned = distinct([...unsettled.map(({ student }) => student), ...unmarked]);
    if (concerned.length > 0) withheld.open.push({ ...doubt, concerned });
  }
  return withheld;
}
