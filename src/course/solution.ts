import path from 'node:path';
import type { Exercise } from '../core/exercise.js';
import type { Files } from '../core/json.js';
import { solutionFolder } from '../core/program.js';
import { withModelAnswers } from './answer-key.js';
import { readFolder } from './folder.js';
import { inVariant } from './variants.js';

/** The reference answer's editable files. */
export async function readSolution(courseDir: string, exercise: Exercise): Promise<Files> {
  return inVariant(await readWrittenSolution(courseDir, exercise), exercise);
}

/** The solution before a variant's values go in, which is the text that a mistake's edit is written for. */
export async function readWrittenSolution(courseDir: string, exercise: Exercise): Promise<Files> {
  const files = await readFolder(path.join(courseDir, solutionFolder(exercise.id)));
  const editable = Object.entries(files).filter(([name]) => !Object.hasOwn(exercise.readOnly, name));
  return withModelAnswers(Object.fromEntries(editable), exercise.questions);
}
