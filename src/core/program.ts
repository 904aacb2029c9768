import type { Exercise } from './exercise.js';
import type { Finding, Location } from './finding.js';
import type { Files } from './json.js';
import type { Program } from './runtime.js';
import { shadowedBy } from './shadowing.js';

export const SUBMISSION_LIMITS = { files: 100, characters: 500_000 };

export function solutionFolder(exerciseId: string): string {
  return `exercises/${exerciseId}/solution`;
}

export function inFolder(folder: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));
}

/** Drops a byte-order mark and evens out line ends, so that where a file was saved makes no difference. */
export function normalizeText(text: string): string {
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}

/** Puts the submission and the read-only files where the grader expects the solution. */
export function exerciseProgram(exercise: Exercise, submission: Files): Program {
  const learnerFolder = solutionFolder(exercise.id);
  const submitted = Object.entries(submission)
    .filter(([name]) => !shadowedBy(name, exercise) && !name.split(/[\\/]/).includes('..'))
    .map(([name, text]) => [name, normalizeText(text)] as const);
  const learnerFiles = { ...Object.fromEntries(submitted), ...exercise.readOnly };
  return {
    files: { ...exercise.grader.files, ...inFolder(learnerFolder, learnerFiles) },
    learnerFolder,
    budget: exercise.budget,
    dependencies: exercise.dependencies,
    ...(exercise.variant && { variant: exercise.variant.values }),
  };
}

/** A warning for each file that is left out because it would shadow a read-only one. An exact copy gets none. */
export function shadowFindings(exercise: Exercise, submission: Files): Finding[] {
  return Object.entries(submission).flatMap(([file, text]) => {
    const other = text !== exercise.readOnly[file] && shadowedBy(file, exercise);
    return other ? [{ key: 'ensayo.shadows', values: { file, other } }] : [];
  });
}

export function oversizeFinding(submission: Files): Finding | undefined {
  const texts = Object.values(submission);
  const characters = texts.reduce((sum, text) => sum + text.length, 0);
  if (texts.length <= SUBMISSION_LIMITS.files && characters <= SUBMISSION_LIMITS.characters) return undefined;
  return { key: 'ensayo.too-large', values: SUBMISSION_LIMITS };
}

/** The innermost frame of `stack` that lies in a file the learner can edit. */
export function locate(stack: string, learnerFolder: string, readOnly: Files): Location | undefined {
  for (const frame of stack.split('\n')) {
    const start = frame.lastIndexOf(`${learnerFolder}/`);
    if (start < 0 || !frame.trimStart().startsWith('at ')) continue;
    const [, file, line] =
      /^(.+?):(\d+)(?::\d+)?\)?$/.exec(frame.slice(start + learnerFolder.length + 1)) ?? [];
    if (file && !Object.hasOwn(readOnly, file)) return { file, line: Number(line) };
  }
  return undefined;
}
