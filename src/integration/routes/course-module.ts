import type { Plugin } from 'vite';
import type { Published } from '../../components/state/view.js';
import { listExerciseIds } from '../../course/exercises.js';
import { collecting, formatProblem, type Problem } from '../../course/problems.js';
import type { CourseData } from '../course-data.js';
import { virtualId, virtualModule } from './virtual-module.js';

export const COURSE_MODULE = virtualId('course');

/** The global that hands the data to the module. As source text it would be megabytes for the bundler to parse and print. */
const DATA_GLOBAL = 'ensayoCourseJson';

/** Serves the course's exercises as a module, since the loader's workers do not survive Astro's bundling. */
export function courseModule(data: CourseData): Plugin {
  const { languages, webcontainer } = data.options;
  return virtualModule('course', async (context) => {
    if (context.environment.name === 'client')
      context.error('virtual:ensayo/course holds the solutions: keep it out of scripts.');
    const exercises: Published[] = [];
    // An exercise that cannot be read stops only the pages that show it.
    const unreadable: Record<string, string> = {};
    for (const exercise of await listExerciseIds(data.courseDir)) {
      const problems: Problem[] = [];
      await collecting(problems, async () => exercises.push(await data.exercise(exercise)));
      if (problems.length > 0) unreadable[exercise] = problems.map(formatProblem).join('\n');
    }
    const [worlds, pages] = [await data.worlds(), await data.pageExamples()];
    const [packages, settings] = [data.packages.byName, { languages, webcontainer }];
    Reflect.set(
      globalThis,
      DATA_GLOBAL,
      JSON.stringify({ exercises, unreadable, packages, settings, pages, worlds }),
    );
    return `const data = JSON.parse(globalThis.${DATA_GLOBAL});
      export default data.exercises;
      export const { unreadable, packages, settings, pages, worlds } = data;`;
  });
}
