// The code that a learner's tests are tried on comes from the exercise's known answers.
import { tell } from '../core/author-language.js';
import type { Exercise } from '../core/exercise.js';
import type { Files } from '../core/json.js';
import { runLearnerTests, type Subject } from '../core/learner-tests.js';
import { answerFiles } from '../core/questions/files.js';
import type { Runtime } from '../core/runtime.js';
import { isCodeFile, isTestFile } from '../core/specifiers.js';
import type { Answer } from './answers.js';
import type { Problem } from './problems.js';

export const criteriaOnTests = ({ criteria }: Exercise): string[] =>
  criteria.filter(({ judge }) => judge === 'mistakes').map(({ id }) => id);

/** All of an answer but its tests and its answers to questions. */
function codeOf({ readOnly, questions }: Exercise, { files }: Answer): Files {
  return Object.fromEntries(
    Object.entries({ ...readOnly, ...files }).filter(
      ([name]) => !isTestFile(name) && !answerFiles({ questions }).includes(name),
    ),
  );
}

function solutionCode(exercise: Exercise, known: readonly Answer[]): Files {
  return codeOf(
    exercise,
    known.find(({ kind }) => kind === 'solution')!,
  );
}

/** The files of code in which an answer differs from the solution, if any. */
function changesOf(exercise: Exercise, known: readonly Answer[], answer: Answer): Files | undefined {
  const right = solutionCode(exercise, known);
  const changed = Object.entries(codeOf(exercise, answer)).filter(([name, text]) => right[name] !== text);
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
}

function bugsIn(
  exercise: Exercise,
  known: readonly Answer[],
): { answer: Answer; criteria: string[]; files: Files }[] {
  return known.flatMap((answer) => {
    const criteria = answer.fails.filter((id) => criteriaOnTests(exercise).includes(id));
    const files = answer.kind === 'wrong' && criteria.length > 0 && changesOf(exercise, known, answer);
    return files ? [{ answer, criteria, files }] : [];
  });
}

/**
 * What a learner's tests are tried on. Hidden mistakes come only with `hidden`, and names are left out, since they give
 * a mistake away.
 */
export function subjectOf(exercise: Exercise, known: readonly Answer[], hidden = false): Subject {
  return {
    testFile: Object.keys(exercise.starter).find(isTestFile)!,
    files: solutionCode(exercise, known),
    alternatives: known
      .filter(({ kind, fails }) => kind === 'right' && fails.length === 0)
      .flatMap<Files>((answer) => changesOf(exercise, known, answer) ?? []),
    bugs: bugsIn(exercise, known)
      .filter(({ answer }) => hidden || !answer.hidden)
      .map(({ answer, criteria, files }) => ({
        criteria,
        files,
        mistake: answer.mistake,
        hidden: answer.hidden,
      })),
  };
}

/** The known answers, less the wrong code that is only there for a learner's tests to catch. */
export function withoutBugs(exercise: Exercise, known: readonly Answer[]): Answer[] {
  const bugs = bugsIn(exercise, known);
  return known.flatMap((answer) => {
    const bug = bugs.find((each) => each.answer === answer);
    const fails = answer.fails.filter((id) => !bug?.criteria.includes(id));
    return bug && fails.length === 0 ? [] : [{ ...answer, fails }];
  });
}

/** What keeps the exercise from being graded or published. */
export function subjectProblems(exercise: Exercise, subject: Subject, file: string): Problem[] {
  const problems = criteriaOnTests(exercise)
    .filter((id) => !subject.bugs.some(({ criteria, hidden }) => !hidden && criteria.includes(id)))
    .map((id) => ({
      file,
      near: `id: ${id}`,
      message: tell({
        es: `las pruebas no tienen nada que detectar en "${id}". Añade a mistakes.yaml un fallo no oculto, con "fails: ${id}", que edite el código probado.`,
        en: `the tests have nothing to catch under "${id}". Add to mistakes.yaml a mistake that is not hidden, with "fails: ${id}", that edits the code under test.`,
      }),
    }));
  const written = Object.keys(subject.files).find((name) => Object.hasOwn(exercise.starter, name));
  if (written === undefined || exercise.publishSolution) return problems;
  const message = tell({
    es: `la página ejecuta las pruebas con solution/${written}, que entonces se publicaría. Pon ese archivo en readOnly, o acéptalo con "publishSolution: true".`,
    en: `the page runs the tests on solution/${written}, which would then be published. List that file under readOnly, or accept it with "publishSolution: true".`,
  });
  return [...problems, { file, near: 'publishSolution', message }];
}

/** Reports each mistake that stops the code from loading, since even an empty test would catch it. */
export async function unloadableBugProblems(
  runtime: Runtime,
  exercise: Exercise,
  known: readonly Answer[],
): Promise<Problem[]> {
  const { subject } = exercise.grader;
  const problems: Problem[] = [];
  if (!subject) return problems;
  for (const { answer, files: changes } of bugsIn(exercise, known)) {
    const code = { ...subject.files, ...changes };
    const up = '../'.repeat(subject.testFile.split('/').length - 1) || './';
    const imports = Object.keys(changes)
      .filter(isCodeFile)
      .map((name) => `import ${JSON.stringify(up + name)};`);
    const files = {
      [subject.testFile]: `import { test } from 'vitest'; ${imports.join('')} test('loads', () => {});`,
    };
    const provided = { seed: 1, answers: {} };
    if ((await runLearnerTests({ runtime, exercise, files, code, provided })).outcome.status === 'passed')
      continue;
    const message = tell({
      es: `${answer.name}: con este fallo el código ni se carga, así que lo detecta una prueba vacía. Haz que solo cambie algún resultado.`,
      en: `${answer.name}: with this mistake the code does not even load, so an empty test catches it. Make it change only some result.`,
    });
    problems.push({ file: answer.folder, ...answer.expectedAt, message });
  }
  return problems;
}
