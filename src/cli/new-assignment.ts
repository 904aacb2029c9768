import { existsSync } from 'node:fs';
import path from 'node:path';
import { stringify } from 'yaml';
import type { Files } from '../core/json.js';
import { hasSchedule, SCHEDULE_WORKFLOW } from '../course/assignments/calendar.js';
import { isZone } from '../course/assignments/moment.js';
import { assignmentPath } from '../course/assignments/read.js';
import { listExerciseIds, requireExercise } from '../course/exercises.js';
import { readText } from '../course/folder.js';
import { readSettings } from '../course/settings.js';
import { Temporal } from '../vendor/temporal.js';
import { say } from './authoring-wording.js';
import { requireCourse } from './find-course.js';
import { requireFree, titleFrom, writeAndList } from './new.js';
import { exerciseFiles, TEMPLATE } from './template.js';

interface Flags {
  course: string;
  lang: string;
  exercise?: string[];
}

/** It opens a week from now, so that nothing is published before its author has chosen the dates. */
async function assignmentFile(id: string, exercises: string[]): Promise<string> {
  const zone = Temporal.Now.timeZoneId();
  const inDays = (days: number): string => Temporal.Now.plainDateISO().add({ days }).toString();
  const values: Record<string, string> = {
    TITLE: stringify(titleFrom(id)).trim(),
    EXERCISES: stringify(exercises).trim().replaceAll('\n', '\n  '),
    ZONE: isZone(zone) ? zone : 'UTC',
    ...{ OPENS: inDays(7), DUE: inDays(14), SOLUTIONS: inDays(21) },
  };
  const template = await readText(path.join(TEMPLATE, 'assignment.yaml'));
  return template.replace(/\$([A-Z]+)/g, (whole, key: string) => values[key] ?? whole);
}

/** With no `--exercise`, it gets the exercise of its own id, which is made if need be. Using a lesson's exercise would hide that lesson. */
export async function newAssignment(id: string, { lang, exercise = [], ...flags }: Flags): Promise<number> {
  const course = requireCourse(flags.course, lang);
  requireFree(course, id, [assignmentPath(id)], lang);
  for (const each of exercise) await requireExercise(course, each);
  const ids = exercise.length > 0 ? [...new Set(exercise)] : [id];
  const files: Files = { [assignmentPath(id)]: await assignmentFile(id, ids) };
  if (exercise.length === 0 && !(await listExerciseIds(course)).includes(id))
    Object.assign(files, await exerciseFiles(id, (await readSettings(course)).languages));
  const publishes = existsSync(path.join(course, '.github/workflows/pages.yml'));
  if (publishes && !existsSync(path.join(course, SCHEDULE_WORKFLOW)) && !(await hasSchedule(course)))
    files[SCHEDULE_WORKFLOW] = await readText(path.join(TEMPLATE, 'schedule.yml'));
  await writeAndList(course, files, lang);
  console.log(say(lang, 'setDates', { file: assignmentPath(id) }));
  return 0;
}
