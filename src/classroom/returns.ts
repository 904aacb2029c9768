import type { Student } from './doubt.js';
import { distinct, groupBy } from './group.js';
import type { Person } from './roster/people.js';

/** A page for the platform to pass on. */
export interface Return {
  /** Its name in the zip, which tells the platform whose it is. */
  name: string;
  /** All who will see it: one student, or a team. */
  students: Student[];
}

/** Where feedback can go back. Work that the instructor gave to someone else is not returned to its sender. */
export function returnsOf(people: readonly Person[]): Return[] {
  const addressed = people.flatMap(({ student, entries, handIns }) => {
    const sent = new Set(handIns.flatMap((handIn) => handIn.entries.map(({ path }) => path)));
    return entries.flatMap(({ returned, ownerConfirmed, path, serial = 0 }) =>
      returned && (!ownerConfirmed || sent.has(path)) ? { ...returned, serial, student } : [],
    );
  });
  return [...groupBy(addressed, ({ to }) => to).values()].map((own) => ({
    name: own.toSorted((a, b) => b.serial - a.serial)[0]?.name ?? '',
    students: distinct(own.map(({ student }) => student)),
  }));
}
