import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Exercise } from '../core/exercise.js';
import { grade } from '../core/grade.js';
import type { LogLine, Runtime } from '../core/runtime.js';
import { localize } from '../core/text.js';
import { readMistake } from '../course/answers.js';
import { loadExercise, readSolution } from '../course/exercises.js';
import { questionsOf } from '../core/questions/files.js';
import { type LocalRuntimeName, LocalRuntimes } from '../runtimes/local.js';
import { readHandedIn } from './exported-work.js';
import { courseOrBundled } from './find-course.js';
import { loadAsSeen } from './handed-variant.js';
import { EXIT_CODES, formatReport } from './print-report.js';
import { relaunch } from './relaunch.js';
import { runsToShow } from './runs.js';
import { UsageError } from './usage-error.js';
import { say } from './wording.js';

export interface GradeFlags {
  course?: string;
  lang: string;
  seed: number;
  json?: boolean;
  html?: string;
  only?: string;
  hidden?: boolean;
  variant?: string;
  runtime: LocalRuntimeName;
}

/** A known mistake has no folder, so it is named as `check` names it: `mistakes.yaml#NAME`, with or without a path. */
const KNOWN_MISTAKE = /(?:^|[\\/])mistakes\.yaml#(.+)$/;

function chosenCriteria(list: string, exercise: Exercise, lang: string): string[] {
  const ids = exercise.criteria.map(({ id }) => id);
  // A criterion found in a suite may have a comma in its title.
  if (ids.includes(list)) return [list];
  return list.split(',').flatMap((item) => {
    const id = item.trim();
    if (ids.includes(id)) return [id];
    if (id === 'code') return ids.filter((each) => questionsOf(exercise.questions, each).length === 0);
    throw new UsageError(say(lang, 'noSuchCriterion', { id, ids: ids.join(', ') }));
  });
}

async function writePage(file: string, page: string, lang: string): Promise<void> {
  try {
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, page);
  } catch (error) {
    throw new UsageError(
      say(lang, 'notWritten', { path: file, reason: (error as NodeJS.ErrnoException).code ?? '' }),
    );
  }
}

export async function gradeCommand(
  id: string,
  target: string,
  flags: GradeFlags,
  embedded: Runtime,
): Promise<number> {
  const { lang, seed, json, html, hidden } = flags;
  if (html !== undefined && existsSync(html) && !/\.html?$/i.test(html))
    throw new UsageError(say(lang, 'wouldOverwrite', { path: html }));
  const course = courseOrBundled(flags.course, lang);
  const relaunched = flags.runtime === 'vitest' ? await relaunch(course) : undefined;
  if (relaunched !== undefined) return relaunched;
  const runtimes = new LocalRuntimes(course, embedded);
  const runtimeFor = ({ dependencies }: Exercise): Runtime => {
    if (dependencies.node && flags.runtime !== 'vitest') throw new UsageError(say(lang, 'needsNode', { id }));
    return runtimes[flags.runtime];
  };
  try {
    const mistake = KNOWN_MISTAKE.exec(target)?.[1];
    const load = (variant?: string): Promise<Exercise> =>
      loadExercise(course, id, { hidden, runtime: runtimeFor, variant });
    const exercise =
      flags.variant === undefined && !mistake
        ? await loadAsSeen(load, target, course, lang)
        : await load(flags.variant);
    const runtime = runtimeFor(exercise);
    const only = flags.only === undefined ? undefined : chosenCriteria(flags.only, exercise, lang);
    const submission = mistake
      ? await readMistake(course, exercise, mistake)
      : await readHandedIn(target, course, exercise, lang);
    const log: LogLine[] = [];
    const grading = await grade(runtime, exercise, submission, {
      lang,
      seed,
      only,
      hidden,
      solution: await readSolution(course, exercise),
      onEvent: (event) => event.type === 'log' && log.push(event.line),
    });
    const { report } = grading;
    const drawn = html !== undefined;
    const runs = drawn || !json ? await runsToShow(runtime, exercise, submission, grading, drawn) : new Map();
    console.log(json ? JSON.stringify(report, undefined, 2) : formatReport(report, log, runs));
    if (drawn) {
      const { reportPage } = await import('./report-page.js');
      await writePage(html, reportPage(localize(exercise.title, lang), { report, runs, submission }), lang);
    }
    return EXIT_CODES[report.status];
  } finally {
    runtimes.dispose();
  }
}
