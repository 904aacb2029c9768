// An exercise's kind follows from its files: one with no suite is a quiz, or asks the learner for tests.
import { tell } from '../core/author-language.js';
import { judgeOf } from '../core/judges/index.js';
import type { Manifest } from '../core/manifest.js';
import { questionsOf } from '../core/questions/files.js';
import { isKeyed } from '../core/questions/key.js';
import { isCodeFile, isTestFile } from '../core/specifiers.js';
import { COMPILES } from '../core/types/job.js';
import { criteriaOf } from './written-criteria.js';

type Criteria = NonNullable<Manifest['criteria']>;

const CATCHES = {
  id: 'catches',
  title: { es: 'Tus pruebas detectan los fallos conocidos', en: 'Your tests catch the known mistakes' },
};
const DEFAULTS = { points: 1, stretch: false, hints: [] };

/** A criterion for each question that can be judged, or for each group that names the same criterion. */
function criteriaOfQuestions({ questions }: Manifest): Criteria {
  const ids = questions
    .filter(({ kind, criterion }) => kind !== 'prose' || criterion !== undefined)
    .map(({ id, criterion = id }) => criterion);
  return [...new Set(ids)].map((id) => {
    const [first, second] = questionsOf(questions, id);
    return { id, title: second ? id : first!.title, ...DEFAULTS };
  });
}

export const asksForTests = ({ criteria = [] }: Manifest): boolean =>
  criteria.some(({ judge }) => judge === 'mistakes');

/** Whether it has questions and no code. `files` are the starter's. */
export const isQuiz = ({ questions, criteria = [], readOnly }: Manifest, files: string[]): boolean =>
  questions.length > 0 &&
  !files.some((name) => isCodeFile(name) && !readOnly.includes(name)) &&
  criteria.every(({ id }) => questionsOf(questions, id).length > 0);

/** The manifest, with the criteria, judges and main file that its kind implies. */
export function withKindDefaults(written: Manifest, files: string[], hasSuite: boolean): Manifest {
  const manifest = { ...written };
  const code = files.filter((name) => isCodeFile(name) && !written.readOnly.includes(name));
  if (isQuiz(written, files)) manifest.criteria ??= criteriaOfQuestions(written);
  else if (!hasSuite && code.some(isTestFile)) {
    const listed = written.criteria ?? [...criteriaOfQuestions(written), { ...CATCHES, ...DEFAULTS }];
    manifest.criteria = listed.map((criterion) =>
      questionsOf(written.questions, criterion.id).length > 0 || criterion.id === COMPILES
        ? criterion
        : { judge: 'mistakes', ...criterion },
    );
  }
  if (asksForTests(manifest))
    manifest.main ??= code.find((name) => isTestFile(name) !== hasSuite) ?? code.find(isTestFile);
  return manifest;
}

export function kindProblems(manifest: Manifest, files: string[], hasSuite: boolean): string[] {
  const { questions, readOnly } = manifest;
  const problems: string[] = [];
  for (const { id, kind, criterion = id } of questions.filter(
    (each) => each.kind !== 'prose' && !isKeyed(each),
  )) {
    if (hasSuite && !questionsOf(questions, criterion).some(isKeyed)) continue;
    problems.push(
      kind === 'flowchart'
        ? tell({
            es: `un diagrama como "${id}" necesita un criterio propio y una prueba en grader.test.ts.`,
            en: `a flowchart such as "${id}" needs a criterion of its own, and a test in grader.test.ts.`,
          })
        : tell({
            es: `nada corrige la pregunta "${id}". Dale su "answer", o un criterio propio con una prueba en grader.test.ts.`,
            en: `nothing judges the question "${id}". Give it its "answer", or a criterion of its own with a test in grader.test.ts.`,
          }),
    );
  }
  const isMarked = criteriaOf(manifest).some((each) => each.byHand || judgeOf(manifest, each).scored);
  if (isQuiz(manifest, files) && !isMarked) {
    problems.push(
      tell({
        es: 'un cuestionario necesita al menos una pregunta que no sea de redacción, o un criterio con puntos, que dará una persona.',
        en: 'a quiz needs at least one question that is not prose, or a criterion with points for a person to give.',
      }),
    );
  }
  const testFiles = files.filter((name) => isTestFile(name) && !readOnly.includes(name));
  if (asksForTests(manifest) && testFiles.length !== 1) {
    problems.push(
      tell({
        es: `el juez "mistakes" necesita en starter/ un único archivo de pruebas editable, como sum.test.ts, y hay ${testFiles.length}.`,
        en: `the judge "mistakes" needs just one editable file of tests in starter/, such as sum.test.ts, and there are ${testFiles.length}.`,
      }),
    );
  }
  return problems;
}
