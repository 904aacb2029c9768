import type { Plugin } from 'vite';
import type { PublishedAssignment } from '../../components/assignments/view.js';
import { maxScoreOf, pointsByHand } from '../../core/exercise.js';
import { collecting } from '../../course/problems.js';
import type { Text } from '../../core/text.js';
import { type Weighted, worthOf } from '../../core/weights.js';
import type { CourseData } from '../course-data.js';
import { virtualId, virtualModule } from '../routes/virtual-module.js';

export const ASSIGNMENTS_MODULE = virtualId('assignments');

/** The site's assignments, in order of due date. An exercise that cannot be read is counted as `missing`. */
export async function publishedAssignments(data: CourseData): Promise<PublishedAssignment[]> {
  const release = await data.release();
  const published: PublishedAssignment[] = [];
  for (const assignment of await data.assignments()) {
    const { id, title, due, late, solutions } = assignment;
    const parts: (Weighted & { title: Text })[] = [];
    for (const entry of assignment.exercises) {
      const { exercise } = (await collecting([], () => data.exercise(entry.id))) ?? {};
      if (!exercise) continue;
      const maxScore = maxScoreOf(exercise) + pointsByHand(exercise.criteria);
      parts.push({ ...entry, title: exercise.title, maxScore });
    }
    const worth = worthOf(parts);
    const total = worth.reduce((sum, each) => sum + each, 0);
    const missing = assignment.exercises.length - parts.length;
    published.push({
      ...{ id, title, due, late, missing },
      opens: release.isOpen(assignment) ? undefined : assignment.opens,
      // A SCORM package is never rebuilt, so it announces no date for the solutions.
      solutions: data.packaged || release.hasSolutions(assignment) ? undefined : solutions,
      exercises: parts.map((part, index) => ({
        id: part.id,
        title: part.title,
        share: missing === 0 && total > 0 ? (worth[index] ?? 0) / total : undefined,
      })),
    });
  }
  const dueAt = ({ due }: PublishedAssignment): number => due?.at ?? Number.MAX_SAFE_INTEGER;
  return published.sort((a, b) => dueAt(a) - dueAt(b));
}

/** For the pages that list assignments. */
export function assignmentsModule(data: CourseData): Plugin {
  return virtualModule('assignments', async () => {
    const date = data.preview;
    const preview = date && {
      at: date.at,
      text: (await import('../../course/assignments/moment.js')).writeMoment(date),
    };
    return `export default ${JSON.stringify(await publishedAssignments(data))};
        export const preview = ${JSON.stringify(preview)};
        export const isAlone = ${data.packaged?.assignment !== undefined};`;
  });
}
