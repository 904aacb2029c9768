import { authorLanguage, tell } from '../core/author-language.js';
import type { Criterion, Exercise } from '../core/exercise.js';
import type { Finding } from '../core/finding.js';
import type { Files } from '../core/json.js';
import { JUDGES, judgeOf } from '../core/judges/index.js';
import { exerciseProgram } from '../core/program.js';
import type { Job, Program, Runtime } from '../core/runtime.js';
import { isHidden, isTypeSuite } from '../core/suites.js';
import { fullAllowance, watch } from '../core/supervise.js';
import { COMPILES } from '../core/types/job.js';
import { TypeCheck } from '../core/types/type-check.js';
import { loadProblem } from './grader-problems.js';
import { findItemKey, isScoredByItems } from './item-keys.js';
import { CourseError } from './problems.js';

const COMPILES_TITLE = {
  es: 'El código compila sin errores de tipos',
  en: 'The code compiles with no type errors',
};

const LIMITS: Record<string, string> = {
  'ensayo.types.endless': 'budget.memory',
  'ensayo.types.watchdog': 'budget.seconds',
};

function notLoaded(program: Program, suite: string, finding: Finding): CourseError {
  const problem = loadProblem(program, suite, finding);
  const limit = LIMITS[finding.key];
  if (limit)
    problem.message += tell({
      es: ` Si el tipo sí termina, aumenta ${limit}.`,
      en: ` If the type does end, raise ${limit}.`,
    });
  return new CourseError([problem]);
}

function noTests(file: string): CourseError {
  const message = tell({ es: 'no tiene ningún describe ni test.', en: 'has no describe or test.' });
  return new CourseError([{ file, message }]);
}

/** The top-level titles of some of the exercise's suites, as found with the solution. */
export async function suiteTitles(
  runtime: Runtime,
  exercise: Exercise,
  solution: Files,
  suites: string[],
): Promise<string[]> {
  const program = exerciseProgram(exercise, solution);
  const provided = { seed: 1, answers: {}, typechecked: exercise.types?.typecheck };
  const titles: string[] = [];
  for (const suite of suites) {
    const job: Job = { kind: 'grade', program, suite, criteria: [], provided };
    const events = isTypeSuite(suite)
      ? new TypeCheck({ exercise, files: solution, runtime, lang: authorLanguage() }).events({ suite })
      : watch(runtime, job, () => fullAllowance(job));
    const before = titles.length;
    for await (const event of events) {
      if (event.type === 'collected') titles.push(...event.criteria);
      if (event.type === 'halted') throw notLoaded(program, suite, event.finding);
    }
    // Assertions outside any test would count for nothing.
    if (isTypeSuite(suite) && titles.length === before) throw noTests(suite);
  }
  return [...new Set(titles)];
}

/** Where types are judged, the type checker has every criterion on the code, and `typecheck` adds its own. */
export function withTypeCriteria(exercise: Exercise): Criterion[] {
  const { criteria, types } = exercise;
  if (!types) return criteria;
  const added = types.typecheck && !criteria.some(({ id }) => id === COMPILES);
  return [...criteria, ...(added ? [{ id: COMPILES, title: COMPILES, points: 1, stretch: false }] : [])].map(
    (criterion) => ({
      ...criterion,
      ...(judgeOf(exercise, criterion) === JUDGES.tests && { judge: 'types' as const }),
      ...(types.typecheck &&
        criterion.id === COMPILES &&
        criterion.title === COMPILES && { title: COMPILES_TITLE }),
    }),
  );
}

export function needsGrader(exercise: Exercise): boolean {
  const { criteria, types, grader } = exercise;
  const alsoRuns = types !== undefined && (grader.world !== undefined || !grader.suites.every(isTypeSuite));
  return (
    criteria.length === 0 || alsoRuns || criteria.some((criterion) => isScoredByItems(exercise, criterion))
  );
}

/** Adds what only the grader can tell: the criteria if the manifest lists none, which of them run, and the keys to items. */
export async function askGrader(runtime: Runtime, read: Exercise, solution: Files): Promise<Exercise> {
  const { grader, partial, types } = read;
  const exercise = { ...read };
  const titlesOf = (suites: string[]): Promise<string[]> => suiteTitles(runtime, read, solution, suites);
  if (read.criteria.length === 0) {
    const titles = await titlesOf(grader.suites.filter((suite) => !isHidden(suite)));
    if (titles.length === 0) throw noTests(grader.suites[0] ?? '');
    exercise.criteria = titles.map((id) => ({ id, title: id, points: 1, stretch: false, partial }));
    exercise.criteria = withTypeCriteria(exercise);
  }
  if (types) {
    const running = await titlesOf(grader.suites.filter((suite) => !isTypeSuite(suite)));
    exercise.types = {
      ...types,
      typesOnly: exercise.criteria.map(({ id }) => id).filter((id) => !running.includes(id)),
    };
  }
  for (const criterion of exercise.criteria.filter((each) => isScoredByItems(exercise, each)))
    criterion.itemKey = await findItemKey(runtime, exercise, criterion.id, solution);
  return exercise;
}
