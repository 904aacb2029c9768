import path from 'node:path';
import type { Plugin } from 'vite';
import type { Lesson } from '../../components/progress/lesson.js';
import { lessonsIn } from '../../course/outline.js';
import { assignedExercises } from '../assignments/summary.js';
import type { CourseData } from '../course-data.js';
import { virtualId, virtualModule } from './virtual-module.js';

export const OUTLINE_MODULE = virtualId('outline');

/** The lessons in order, and the little that every page's script needs to know of the course. */
export function outlineModule(data: CourseData): Plugin {
  const { options, base } = data;
  return virtualModule('outline', async () => {
    const { published, withheld } = await data.publication();
    const drafts = withheld.flatMap(({ page }) => (data.showsUnopened ? page : []));
    const served = [...published, ...drafts];
    const outline = (lang: string): Lesson[] =>
      lessonsIn(served, options, lang).map(({ page, path, folders }) => ({
        path,
        title: page.title,
        description: page.description,
        module: folders.join(' / '),
        listed: !page.hidden && published.includes(page),
        exercises: [...new Set(page.exercises.map(({ value }) => value))],
      }));
    const root = path.posix.join('/', base, '/');
    const exports = {
      course: { id: options.id, base: root, scope: data.scope },
      lessons: Object.fromEntries(options.languages.map((lang) => [lang, outline(lang)])),
      exercisesByLesson: Object.fromEntries(
        outline(options.languages[0]).map((lesson) => [lesson.path, lesson.exercises]),
      ),
      shownExercises: [
        ...new Set([
          ...served.flatMap(({ exercises }) => exercises.map(({ value }) => value)),
          ...(await assignedExercises(data)),
        ]),
      ],
    };
    return Object.entries(exports)
      .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
      .join('\n');
  });
}
