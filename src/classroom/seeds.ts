import type { Submission } from './collect.js';
import { groupBy } from './group.js';
import { hashOf } from './hash.js';

/** A student's seed. It is the same on every regrade, and cannot be worked out without `salt`. */
function studentSeed(salt: readonly (string | number)[], id: string): number {
  return Number.parseInt(hashOf([...salt, id]).slice(0, 7), 16);
}

/** Each answer's seed. A team's work has one, which is that of its member with the lowest id, so that they get one mark. */
export function seedsOf(
  submissions: readonly Submission[],
  salt: readonly (string | number)[],
): (submission: Submission) => number {
  const workOf = ({ paths }: Submission): string => JSON.stringify(paths);
  const sharing = groupBy(submissions, workOf);
  return (submission) => {
    const ids = (sharing.get(workOf(submission)) ?? [submission]).map(({ person }) => person.student.id);
    return studentSeed(salt, ids.sort()[0] ?? '');
  };
}
