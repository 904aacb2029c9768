import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { listExerciseIds } from '../../course/exercises.js';
import { collecting } from '../../course/problems.js';
import type { CourseData } from '../course-data.js';

/** Large modules that a page imports only for an exercise whose types are judged. */
const FOR_JUDGING_TYPES = ['checker/check.js', 'components/project/types-files.js'].map((file) =>
  fileURLToPath(new URL(`../../${file}`, import.meta.url)).replaceAll('\\', '/'),
);

async function judgesTypes(data: CourseData): Promise<boolean> {
  for (const id of await listExerciseIds(data.courseDir)) {
    const { exercise } = (await collecting([], () => data.exercise(id))) ?? {};
    if (exercise?.types || exercise?.criteria.some(({ judge }) => judge === 'types')) return true;
  }
  return false;
}

/** Keeps the type checker out of the site of a course that judges no types. The editor's own diagnostics do not use it. */
export function withoutUnusedChecker(data: CourseData): Plugin {
  return {
    name: 'ensayo-without-checker',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'client',
    load: {
      filter: { id: /\/(check|types-files)\.js$/ },
      handler: async (id) =>
        !FOR_JUDGING_TYPES.includes(id) || (await judgesTypes(data))
          ? undefined
          : `throw new Error('This site was built without the type checker.');`,
    },
  };
}
