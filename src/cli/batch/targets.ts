import { targetOf } from '../../classroom/attempts/target.js';
import type { Target } from '../../classroom/attempts/upload.js';
import { readExercise, readStarter } from '../../course/exercises.js';

async function readTarget(course: string, id: string): Promise<Target> {
  const starter = await readStarter(course, id);
  // Reading a grader is slow. It is needed only where a test may import a file that the student must add.
  return starter.addFiles
    ? targetOf(await readExercise(course, id, { withoutBundle: true, hidden: true }))
    : starter;
}

/** What it takes to recognise the answers to the exercises that count, which are `ids`, and to the course's others. */
export async function readTargets(
  course: string,
  ids: readonly string[],
  courseIds: readonly string[],
): Promise<{ targets: Target[]; others: Target[] }> {
  const targets = await Promise.all(ids.map((id) => readTarget(course, id)));
  // An exercise that does not count may be half written.
  const rest = await Promise.allSettled(
    courseIds.flatMap((id) => (ids.includes(id) ? [] : readTarget(course, id))),
  );
  return { targets, others: rest.flatMap((read) => (read.status === 'fulfilled' ? read.value : [])) };
}
