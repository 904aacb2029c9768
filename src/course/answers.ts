import path from 'node:path';
import { tell } from '../core/author-language.js';
import type { Exercise } from '../core/exercise.js';
import type { Files } from '../core/json.js';
import type { Subject } from '../core/learner-tests.js';
import { type Expectation, expectationSchema } from '../core/manifest.js';
import { solutionFolder } from '../core/program.js';
import { ANSWERS_FILE, readStored, writeStored } from '../core/questions/files.js';
import { listFolders, readFolder } from './folder.js';
import { loadMistakes, mistakesPath } from './mistakes.js';
import { manifestPath } from './parts.js';
import { CourseError, type Problem } from './problems.js';
import { readWrittenSolution } from './solution.js';
import { subjectOf, subjectProblems, withoutBugs } from './subject.js';
import { suggestion } from './suggest.js';
import { inVariant } from './variants.js';
import { readYaml } from './yaml-file.js';

const EXPECTATION_FILE = 'expect.yaml';

/** A submission whose verdict the author knows. */
export interface Answer extends Expectation {
  kind: 'starter' | 'solution' | 'right' | 'wrong';
  name: string;
  /** Relative to the course's folder, and unique. For an edit it is `graders/<id>/mistakes.yaml#<name>`. */
  folder: string;
  files: Files;
  /** Where its expectation is written. The starter and the solution have none. */
  expectedAt?: Pick<Problem, 'file' | 'line'>;
}

function overlay(solution: Files, own: Files): Files {
  const [under, over] = [readStored(solution), readStored(own)];
  const files = { ...solution, ...own };
  if (!own[ANSWERS_FILE] || 'problem' in under || 'problem' in over) return files;
  return { ...files, [ANSWERS_FILE]: writeStored({ ...under.stored, ...over.stored }) };
}

/** A folder holds only the files and questions in which it differs; the rest come from the solution. */
async function loadFolders(
  courseDir: string,
  id: string,
  kind: 'right' | 'wrong',
  solution: Files,
  problems: Problem[],
): Promise<Answer[]> {
  const answers: Answer[] = [];
  for (const name of await listFolders(path.join(courseDir, 'graders', id, kind))) {
    const folder = `graders/${id}/${kind}/${name}`;
    const file = `${folder}/${EXPECTATION_FILE}`;
    const own = await readFolder(path.join(courseDir, folder), [EXPECTATION_FILE]);
    const expectation = await readYaml(courseDir, file, expectationSchema, problems);
    answers.push({ kind, name, folder, files: overlay(solution, own), ...expectation, expectedAt: { file } });
  }
  return answers;
}

/**
 * The starter, the solution, the right answers, and the wrong ones of both `wrong/` and `mistakes.yaml`, by name.
 * With `tolerated`, a mistake whose edit cannot be made is listed there and left out.
 */
export async function loadKnown(
  courseDir: string,
  exercise: Exercise,
  tolerated?: Problem[],
): Promise<Answer[]> {
  const { id, starter } = exercise;
  const problems = tolerated ?? [];
  const solution = await readWrittenSolution(courseDir, exercise);
  const others: Answer[] = [
    { kind: 'starter', name: 'starter', folder: `exercises/${id}/starter`, files: starter, fails: [] },
    { kind: 'solution', name: 'solution', folder: solutionFolder(id), files: solution, fails: [] },
    ...(await loadFolders(courseDir, id, 'right', solution, problems)),
  ];
  const wrong = await loadFolders(courseDir, id, 'wrong', solution, problems);
  wrong.push(...(await loadMistakes(courseDir, exercise, [...others, ...wrong], problems)));
  if (!tolerated && problems.length > 0) throw new CourseError(problems);
  return [...others, ...wrong.sort((a, b) => (a.name < b.name ? -1 : 1))].map((answer) =>
    answer.kind === 'starter' ? answer : { ...answer, files: inVariant(answer.files, exercise) },
  );
}

/** The known answers that a learner could hand in. Wrong code that is only there for their tests to catch is not one. */
export async function loadAnswers(
  courseDir: string,
  exercise: Exercise,
  tolerated?: Problem[],
): Promise<Answer[]> {
  return withoutBugs(exercise, await loadKnown(courseDir, exercise, tolerated));
}

/** The code that a learner's tests are tried on, for an exercise in which they write tests. */
export async function readSubject(
  courseDir: string,
  exercise: Exercise,
  { hidden, tolerated }: { hidden?: boolean; tolerated?: Problem[] },
): Promise<Subject> {
  const subject = subjectOf(exercise, await loadKnown(courseDir, exercise, tolerated), hidden);
  const problems = subjectProblems(exercise, subject, manifestPath(exercise.id));
  if (problems.length > 0) throw new CourseError(problems);
  return subject;
}

/** The files of one wrong answer, even if another's edit no longer applies. */
export async function readMistake(courseDir: string, exercise: Exercise, name: string): Promise<Files> {
  const problems: Problem[] = [];
  const wrong = (await loadAnswers(courseDir, exercise, problems)).filter(({ kind }) => kind === 'wrong');
  const found = wrong.find((answer) => answer.name === name);
  if (found) return found.files;
  const names = wrong.map((answer) => answer.name);
  const message = tell({
    es: `no existe el error conocido "${name}". ${suggestion(name, names)}`,
    en: `there is no mistake "${name}". ${suggestion(name, names)}`,
  });
  throw new CourseError(problems.length > 0 ? problems : [{ file: mistakesPath(exercise.id), message }]);
}
