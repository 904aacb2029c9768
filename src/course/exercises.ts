import { existsSync } from 'node:fs';
import path from 'node:path';
import { tell } from '../core/author-language.js';
import type { Exercise, Grader } from '../core/exercise.js';
import type { Files } from '../core/json.js';
import { feedbackSchema } from '../core/manifest.js';
import { PAGE_FILE } from '../core/preview.js';
import { solutionFolder } from '../core/program.js';
import { DEFAULT_BUDGET, type Runtime } from '../core/runtime.js';
import { isTypeSuite } from '../core/suites.js';
import { feedbackTexts } from './answer-key.js';
import { readSubject } from './answers.js';
import { derivesBudget, withDerivedBudget } from './budget.js';
import { askGrader, needsGrader, withTypeCriteria } from './criteria.js';
import { listFolders } from './folder.js';
import { packagesOfSuites, readWithImports, withDefaultWorld } from './grader-files.js';
import { withImpliedImports } from './implied-imports.js';
import { asksForTests } from './kinds.js';
import { readDependencies } from './libraries/dependencies.js';
import { readMistakeTexts } from './mistakes.js';
import { manifestPath, readParts, VISIBLE_SUITES } from './parts.js';
import { CourseError, type Problem } from './problems.js';
import { readSolution } from './solution.js';
import { checkedStarter, type Starter } from './starter.js';
import { noSuchExercise } from './suggest.js';
import { readTyping } from './typing.js';
import { criteriaOf } from './written-criteria.js';
import { readYaml } from './yaml-file.js';

export { manifestPath, readSolution };

export interface ReadOptions {
  /** Add the hidden suites, which must never reach a browser. */
  hidden?: boolean;
  /** For a reader that will not run it: bundling its packages takes time. */
  withoutBundle?: boolean;
  /** Problems that need not stop the reading go here, in place of being thrown. */
  tolerated?: Problem[];
  /** The name of one of its variants. Default: the first. */
  variant?: string;
}

const HIDDEN_SUITES = ['hidden.test.ts', 'hidden.test.tsx', 'hidden.test-d.ts'];

const NEVER_PUBLISHED =
  /^graders\/[^/]+\/(hidden\.test(-d)?\.tsx?$|mistakes\.yaml$|right\/|wrong\/)|^exercises\/[^/]+\/solution\//;

export function isCourse(folder: string): boolean {
  const has = (name: string): boolean => existsSync(path.join(folder, name));
  // A course of quizzes has no grader.
  return has('exercises') && (has('graders') || has('course.yaml'));
}

export function listExerciseIds(courseDir: string): Promise<string[]> {
  return listFolders(path.join(courseDir, 'exercises'));
}

export async function requireExercise(courseDir: string, id: string): Promise<void> {
  const ids = await listExerciseIds(courseDir);
  if (ids.includes(id)) return;
  throw new CourseError([{ file: 'exercises', message: noSuchExercise(id, ids) }]);
}

/** Reads an exercise's files. If its manifest lists no criteria, neither does the result. */
export async function readExercise(
  courseDir: string,
  id: string,
  options: ReadOptions = {},
): Promise<Exercise> {
  await requireExercise(courseDir, id);
  const { manifest, files, hasSuite, ...varying } = await readParts(courseDir, id, options);
  const { dependencies, problems } = await readDependencies(
    courseDir,
    options.withoutBundle ? { webcontainer: manifest.webcontainer, dependencies: [] } : manifest,
    manifest.environment ? await packagesOfSuites(courseDir, id, options.hidden) : [],
  );
  const exercise: Exercise = {
    id,
    title: manifest.title,
    task: manifest.task ?? '',
    criteria: criteriaOf(manifest),
    partial: manifest.partial,
    ...checkedStarter(id, { manifest, files, hasSuite }, problems),
    pictures: manifest.pictures,
    ...((manifest.preview ?? (manifest.environment === 'dom' || Object.hasOwn(files, PAGE_FILE))) && {
      preview: true,
    }),
    budget: { ...DEFAULT_BUDGET, ...manifest.budget },
    writtenBudget: manifest.budget,
    dependencies,
    webcontainer: manifest.webcontainer,
    publishSolution: manifest.publishSolution,
    ...varying,
    grader: await readGrader(courseDir, id, manifest.typecheck, options),
  };
  if (manifest.environment) exercise.grader.files = await withImpliedImports(exercise.grader.files);
  Object.assign(exercise.grader.mistakes, feedbackTexts(exercise.questions));
  if (asksForTests(manifest)) exercise.grader.subject = await readSubject(courseDir, exercise, options);
  const types = await readTyping(
    courseDir,
    exercise,
    () => readSolution(courseDir, exercise),
    manifest.typecheck,
  );
  if (!types) return exercise;
  return { ...exercise, types, criteria: manifest.criteria ? withTypeCriteria({ ...exercise, types }) : [] };
}

/** What the learner is given, and whether any test, visible or hidden, judges types. It opens none of the grader's files. */
export async function readStarter(
  courseDir: string,
  id: string,
): Promise<Starter & Pick<Exercise, 'id' | 'variants'> & { typed: boolean }> {
  await requireExercise(courseDir, id);
  const parts = await readParts(courseDir, id);
  const { manifest, variants } = parts;
  const suites = graderFiles(courseDir, id, [...VISIBLE_SUITES, ...HIDDEN_SUITES]);
  const typed = manifest.typecheck || suites.some(isTypeSuite);
  return { id, ...checkedStarter(id, parts), ...(variants && { variants }), typed };
}

function graderFiles(courseDir: string, id: string, names: string[]): string[] {
  return names
    .map((name) => `graders/${id}/${name}`)
    .filter((file) => existsSync(path.join(courseDir, file)));
}

async function readGrader(
  courseDir: string,
  id: string,
  typecheck: boolean,
  { hidden, tolerated }: ReadOptions,
): Promise<Grader> {
  const visible = graderFiles(courseDir, id, VISIBLE_SUITES);
  const secret = hidden ? graderFiles(courseDir, id, HIDDEN_SUITES) : [];
  const read = (entries: string[]): Promise<Files> =>
    readWithImports(courseDir, entries, solutionFolder(id), typecheck || entries.some(isTypeSuite));
  const written = await read([...visible, ...graderFiles(courseDir, id, ['world.ts'])]);
  const files = withDefaultWorld(written, `graders/${id}`);
  const world = `graders/${id}/world.ts`;
  const leaked = Object.keys(files).find((file) => NEVER_PUBLISHED.test(file));
  if (leaked) {
    const message = tell({
      es: `lleva a ${leaked}, que entonces se publicaría. Mueve lo que comparten a un archivo aparte.`,
      en: `leads to ${leaked}, which would then be published. Move what they share to a file of its own.`,
    });
    throw new CourseError([{ file: visible[0]!, near: path.basename(leaked, '.ts'), message }]);
  }
  const { messages, mistakes } = await readYaml(
    courseDir,
    `graders/${id}/feedback.yaml`,
    feedbackSchema,
    tolerated,
  );
  return {
    files: { ...files, ...(await read(secret)) },
    suites: [...visible, ...secret],
    world: Object.hasOwn(files, world) ? world : undefined,
    messages,
    mistakes: await readMistakeTexts(courseDir, id, mistakes, { hidden, tolerated }),
  };
}

/**
 * An exercise that is ready to grade. Where the manifest lists no criteria, they are the visible suite's
 * top-level titles as found with the solution, and finding those takes a runtime.
 */
export async function loadExercise(
  courseDir: string,
  id: string,
  options: ReadOptions & { runtime?: Runtime | ((exercise: Exercise) => Runtime) } = {},
): Promise<Exercise> {
  const read = await readExercise(courseDir, id, options);
  if (!needsGrader(read) && !(options.runtime && derivesBudget(read))) return read;
  if (!options.runtime) throw new Error(`Loading "${id}" needs a runtime, to ask its grader.`);
  const runtime = typeof options.runtime === 'function' ? options.runtime(read) : options.runtime;
  const solution = await readSolution(courseDir, read);
  const published = (): Promise<Exercise> =>
    readExercise(courseDir, id, { tolerated: [], variant: options.variant });
  const exercise = derivesBudget(read) ? await withDerivedBudget(runtime, read, solution, published) : read;
  return needsGrader(exercise) ? askGrader(runtime, exercise, solution) : exercise;
}
