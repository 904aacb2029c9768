import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import type { z } from 'zod';
import { tell } from '../../core/author-language.js';
import { listExerciseIds } from '../exercises.js';
import { CLUTTER } from '../folder.js';
import { CourseError, type Problem } from '../problems.js';
import { noSuchExercise, suggestion } from '../suggest.js';
import { openYaml, parseYaml } from '../yaml-file.js';
import type { Moment } from './moment.js';
import { assignmentSchema } from './schema.js';

const DATES = ['opens', 'due', 'solutions'] as const;

type Dates = Partial<Record<(typeof DATES)[number], Moment>>;

/** An assignment with its dates read. If it has no `solutions` date, its solutions are never published. */
export type Assignment = Omit<z.output<typeof assignmentSchema>, keyof Dates> & Dates & { id: string };

export const assignmentPath = (id: string): string => `assignments/${id}.yaml`;

/**
 * The ids in `assignments/`. A misnamed YAML file is refused: an exam saved as `exam.yml` would be published at once,
 * with its solutions.
 */
export async function listAssignmentIds(courseDir: string): Promise<string[]> {
  const folder = path.join(courseDir, 'assignments');
  const all = existsSync(folder) ? await readdir(folder, { recursive: true }) : [];
  const names = all.filter((name) => /\.ya?ml(\.txt)?$/i.test(name) && !CLUTTER.test(name)).sort();
  const misnamed = names.filter((name) => !/^[^/\\]+\.yaml$/.test(name));
  if (misnamed.length === 0) return names.map((name) => path.basename(name, '.yaml'));
  const message = tell({
    es: 'no se leería. Una tarea se llama assignments/ID.yaml.',
    en: 'would not be read. An assignment is named assignments/ID.yaml.',
  });
  throw new CourseError(misnamed.map((name) => ({ file: `assignments/${name}`, message })));
}

export async function readAssignment(
  courseDir: string,
  id: string,
  tolerated?: Problem[],
): Promise<Assignment> {
  const ids = await listAssignmentIds(courseDir);
  if (!ids.includes(id)) {
    const message = tell({ es: `no existe la tarea "${id}".`, en: `there is no assignment "${id}".` });
    throw new CourseError([{ file: 'assignments', message: `${message} ${suggestion(id, ids)}`.trim() }]);
  }
  const file = await openYaml(courseDir, assignmentPath(id));
  const written = parseYaml(file, assignmentSchema, tolerated);
  const problems: Problem[] = [];
  const refuse = (keys: PropertyKey[], message: string): void =>
    void problems.push({ ...file.placeOf(keys), message: `${String(keys[0])}: ${message}` });

  const known = await listExerciseIds(courseDir);
  for (const [index, { id: exercise }] of written.exercises.entries()) {
    if (!known.includes(exercise)) refuse(['exercises', index], noSuchExercise(exercise, known));
    else if (written.exercises.findIndex((each) => each.id === exercise) < index)
      refuse(
        ['exercises', index],
        tell({ es: `"${exercise}" aparece dos veces.`, en: `"${exercise}" is listed twice.` }),
      );
  }

  // Only a course with assignments loads the library for dates.
  const { isZone, notAZone, readMoment } = await import('./moment.js');
  const { timeZone } = written;
  const hasBadZone = timeZone !== undefined && !isZone(timeZone);
  if (hasBadZone) refuse(['timeZone'], notAZone(timeZone));
  const dates: Dates = { opens: undefined, due: undefined, solutions: undefined };
  let previous: (typeof DATES)[number] | undefined;
  for (const key of hasBadZone ? [] : DATES) {
    const text = written[key];
    if (text === undefined || text === false || (key === 'solutions' && /^(never|nunca)$/i.test(text)))
      continue;
    const moment = readMoment(text, timeZone);
    if ('problem' in moment) {
      refuse([key], moment.problem);
      continue;
    }
    if (previous && moment.at < (dates[previous] as Moment).at)
      refuse([key], tell({ es: `es anterior a ${previous}.`, en: `is before ${previous}.` }));
    [dates[key], previous] = [moment, key];
  }
  if (written.late && written.due === undefined)
    refuse(['late'], tell({ es: 'necesita una fecha de entrega, en due.', en: 'needs a date in due.' }));
  if (problems.length > 0) throw new CourseError(problems);
  const { opens, due, solutions, ...rest } = written;
  return { id, ...rest, ...dates };
}

export async function readAssignments(courseDir: string): Promise<Assignment[]> {
  return Promise.all((await listAssignmentIds(courseDir)).map((id) => readAssignment(courseDir, id)));
}
