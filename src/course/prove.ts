import path from 'node:path';
import { authorLanguage, tell } from '../core/author-language.js';
import type { Exercise } from '../core/exercise.js';
import type { Finding } from '../core/finding.js';
import { grade, type Grading } from '../core/grade.js';
import type { Files } from '../core/json.js';
import { judgeOf } from '../core/judges/index.js';
import { solutionFolder } from '../core/program.js';
import type { Runtime } from '../core/runtime.js';
import { COMPILES } from '../core/types/job.js';
import { addedFileProblems } from './added-files.js';
import { type Answer, loadKnown } from './answers.js';
import { budgetAdvice } from './budget.js';
import { suiteTitles } from './criteria.js';
import { criterionProblem } from './criterion-problem.js';
import { loadExercise, manifestPath, readSolution } from './exercises.js';
import { readFolder } from './folder.js';
import { graderWorldProblems, placeOfFinding } from './grader-problems.js';
import { collecting, type Problem } from './problems.js';
import { unloadableBugProblems, withoutBugs } from './subject.js';
import { likelyName, suggestion } from './suggest.js';
import { vacuousAssertions } from './typing.js';
import { wordingProblems } from './wording-problems.js';

export interface ProofOptions {
  runtimeFor(exercise: Exercise): Runtime;
  seeds: readonly number[];
  lang: string;
  /** Where the exercise varies, the variant to prove. Default: the first. */
  variant?: string;
  /** Which of the known answers to grade. Default: all. */
  only?(answer: Answer): boolean;
  /** Grades a known mistake only on the criteria that it must fail. */
  quick?: boolean;
  /** Called for each answer once it is graded on every seed. */
  onAnswer?(answer: Answer, gradings: Grading[]): void;
}

export interface Proof {
  answers: Answer[];
  /** The most that the untouched starter earns. */
  starterScore: number;
  problems: Problem[];
  /** Absent if the exercise could not be read. */
  exercise?: Exercise;
}

/** Shows that a grader tells right from wrong, on every seed, or lists all the ways in which it does not. */
export async function proveExercise(courseDir: string, id: string, options: ProofOptions): Promise<Proof> {
  const { runtimeFor, seeds, lang } = options;
  const problems: Problem[] = [];
  let starterScore = 0;
  let proved: Exercise | undefined;
  const answers = await collecting(problems, async () => {
    const exercise = await loadExercise(courseDir, id, {
      hidden: true,
      runtime: runtimeFor,
      tolerated: problems,
      variant: options.variant,
    });
    proved = exercise;
    const runtime = runtimeFor(exercise);
    const all = await loadKnown(courseDir, exercise, problems);
    const known = withoutBugs(exercise, all);
    problems.push(...(await unloadableBugProblems(runtime, exercise, all)));
    const solution = await readSolution(courseDir, exercise);
    const suiteOf = await suitesByTitle(runtime, exercise, solution);
    problems.push(...addedFileProblems(exercise, solution));
    problems.push(...(await vacuousAssertions(runtime, exercise, solution)));
    problems.push(...titleProblems(exercise, suiteOf), ...(await readOnlyProblems(courseDir, exercise)));
    problems.push(...(await graderWorldProblems(runtime, exercise, solution)));
    const wordingMessages = new Set<string>();
    for (const answer of known.filter((each) => options.only?.(each) ?? true)) {
      const gradings: Grading[] = [];
      const only = options.quick && answer.kind === 'wrong' ? answer.fails : undefined;
      for (const seed of seeds) {
        const grading = await grade(runtime, exercise, answer.files, { lang, seed, only });
        const { report, findings } = grading;
        gradings.push(grading);
        if (answer.kind === 'starter') starterScore = Math.max(starterScore, report.score);
        problems.push(...suiteProblems(answer, grading));
        for (const finding of findings.values())
          for (const problem of wordingProblems(exercise, finding)) wordingMessages.add(problem);
      }
      problems.push(
        ...expectationProblems(exercise, answer),
        ...verdictProblems(exercise, answer, gradings, suiteOf),
      );
      options.onAnswer?.(answer, gradings);
    }
    problems.push(
      ...[...wordingMessages].map((message) => ({ file: `graders/${id}/feedback.yaml`, message })),
    );
    return all;
  });
  return { answers: answers ?? [], starterScore, problems, exercise: proved };
}

/** The quick part of the proof: the grader's files, and the solution on one seed. */
export async function proveSolution(
  courseDir: string,
  id: string,
  runtimeFor: ProofOptions['runtimeFor'],
): Promise<Problem[]> {
  const only = ({ kind }: Answer): boolean => kind === 'solution';
  return (await proveExercise(courseDir, id, { runtimeFor, seeds: [1], lang: authorLanguage(), only }))
    .problems;
}

/** The ways in which a suite may write a title. */
const asTitle = (title: string): string[] => [`'${title}'`, `"${title}"`, title];

function strayTitle(title: string, ids: string[]): string {
  const fix = likelyName(title, ids)
    ? suggestion(title, ids)
    : tell({
        es: `Ponlas bajo uno de ${ids.join(', ')}, o añádelo a los criterios visibles.`,
        en: `Put them under one of ${ids.join(', ')}, or add it to the visible criteria.`,
      });
  return tell({
    es: `"${title}" no es un criterio, así que sus pruebas no cuentan. ${fix}`,
    en: `"${title}" is no criterion, so its tests count for nothing. ${fix}`,
  });
}

/** For each top-level title, the path of the first suite that has it. */
type SuitesByTitle = ReadonlyMap<string, string>;

/** The suites are loaded and not searched, since one that calls `trials.register()` has no title in its text. */
async function suitesByTitle(runtime: Runtime, exercise: Exercise, solution: Files): Promise<SuitesByTitle> {
  // Packages load only for code that names them, and the solution may name none.
  const packages = exercise.dependencies.imports.map((name) => `import '${name}';`).join('');
  const files = { ...solution, 'ensayo-packages.ts': packages };
  const suiteOf = new Map<string, string>();
  for (const suite of exercise.grader.suites) {
    for (const title of await suiteTitles(runtime, exercise, files, [suite]))
      if (!suiteOf.has(title)) suiteOf.set(title, suite);
  }
  return suiteOf;
}

/** The criteria that no suite tests, and the top-level titles that are no criterion's. */
function titleProblems(exercise: Exercise, suiteOf: SuitesByTitle): Problem[] {
  const ids = exercise.criteria.map(({ id }) => id);
  const isTested = (id: string): boolean =>
    suiteOf.has(id) || (id === COMPILES && Boolean(exercise.types?.typecheck));
  const first = path.basename(exercise.grader.suites[0] ?? '');
  return [
    ...exercise.criteria
      .filter((criterion) => !isTested(criterion.id) && judgeOf(exercise, criterion).needsTests)
      .map(({ id }) => ({
        file: manifestPath(exercise.id),
        near: [`id: ${id}`, id],
        message: tell({
          es: `ningún describe de primer nivel se titula "${id}". Añade uno a ${first}, o quita el criterio.`,
          en: `no top-level describe is titled "${id}". Add one to ${first}, or remove the criterion.`,
        }),
      })),
    ...[...suiteOf]
      .filter(([title]) => !ids.includes(title))
      .map(([title, file]) => ({ file, near: asTitle(title), message: strayTitle(title, ids) })),
  ];
}

/** A read-only file's two copies must be equal: plain Vitest reads the solution's, and grading the starter's. */
async function readOnlyProblems(courseDir: string, exercise: Exercise): Promise<Problem[]> {
  const folder = solutionFolder(exercise.id);
  const solution = await readFolder(path.join(courseDir, folder));
  return Object.entries(exercise.readOnly)
    .filter(([name, text]) => Object.hasOwn(solution, name) && solution[name] !== text)
    .map(([name]) => ({
      file: `${folder}/${name}`,
      message: tell({
        es: `difiere de starter/${name}. Hazlos iguales.`,
        en: `differs from starter/${name}. Make them equal.`,
      }),
    }));
}

function expectationProblems(exercise: Exercise, answer: Answer): Problem[] {
  const ids = exercise.criteria.map(({ id }) => id);
  const messages = answer.fails.flatMap((id) => {
    const criterion = exercise.criteria.find((candidate) => candidate.id === id);
    if (!criterion)
      return [
        tell({
          es: `"${id}" no es un criterio. ${suggestion(id, ids)}`,
          en: `"${id}" is no criterion. ${suggestion(id, ids)}`,
        }),
      ];
    return answer.kind === 'right' && !criterion.stretch
      ? [
          tell({
            es: `una respuesta correcta solo puede incumplir un criterio extra, no "${id}".`,
            en: `a right answer may miss only a stretch criterion, not "${id}".`,
          }),
        ]
      : [];
  });
  if (answer.kind === 'wrong' && answer.fails.length === 0) {
    messages.push(
      tell({
        es: `indica el criterio que este error debe incumplir, como en "fails: ${ids[0]}".`,
        en: `name the criterion that this mistake must fail, as in "fails: ${ids[0]}".`,
      }),
    );
  }
  if (answer.mistake !== undefined && !Object.hasOwn(exercise.grader.mistakes, answer.mistake)) {
    messages.push(
      tell({
        es: `no hay texto para el error "${answer.mistake}". Dale un message en mistakes.yaml, o un texto en feedback.yaml.`,
        en: `there is no text for the mistake "${answer.mistake}". Give it a message in mistakes.yaml, or a text in feedback.yaml.`,
      }),
    );
  }
  return messages.map((message) => problemOf(answer, message));
}

function problemOf({ folder, expectedAt }: Answer, message: string): Problem {
  return { file: folder, ...expectedAt, message };
}

/** A wrong answer that says whether it is hidden must be caught by that suite. */
function suiteProblems(answer: Answer, { report, findings }: Grading): Problem[] {
  // An answer that hard-codes the visible data passes the visible tests only on seed 1, which learners see.
  if (answer.hidden === undefined || (answer.hidden && report.seed !== 1)) return [];
  return report.criteria
    .filter(({ id, status }) => status === 'failed' && answer.fails.includes(id))
    .filter(({ id }) => Boolean(findings.get(id)?.hidden) !== answer.hidden)
    .map(({ id }) =>
      problemOf(
        answer,
        answer.hidden
          ? tell({
              es: `${answer.name}: las pruebas visibles de "${id}" lo detectan, así que no demuestra nada de las ocultas. Quita "hidden: true", o haz que las pase.`,
              en: `${answer.name}: the visible tests of "${id}" catch it, so it shows nothing of the hidden ones. Remove "hidden: true", or make it pass them.`,
            })
          : tell({
              es: `${answer.name}: con la semilla ${report.seed}, solo las pruebas ocultas de "${id}" lo detectan. Añade una prueba visible, o "hidden: true".`,
              en: `${answer.name}: on seed ${report.seed}, only the hidden tests of "${id}" catch it. Add a visible test, or "hidden: true".`,
            }),
      ),
    );
}

/** Each problem once, with the first seed that shows it. A criterion with no test is reported for the solution alone. */
function verdictProblems(
  exercise: Exercise,
  answer: Answer,
  gradings: Grading[],
  suiteOf: SuitesByTitle,
): Problem[] {
  const findingsOf = (id: string): Finding[] => gradings.flatMap(({ findings }) => findings.get(id) ?? []);
  const isUntested = (id: string): boolean =>
    answer.kind !== 'solution' && findingsOf(id).some(({ key }) => key === 'ensayo.no-test');
  const problems = new Map<string, Problem>();
  const reports = gradings.map(({ report }) => report);
  for (const { report, findings, failedSuites } of gradings) {
    if (answer.kind === 'starter' && report.status === 'passed') {
      const message = tell({
        es: 'el código inicial aprueba, así que no hay nada que resolver. Quítale la respuesta, o prueba más cosas.',
        en: 'the starter passes, so there is nothing to solve. Take the answer out of it, or test more.',
      });
      problems.set('', { file: `${answer.folder}/${exercise.main}`, message });
    }
    for (const [index, criterion] of report.criteria.entries()) {
      const { id } = criterion;
      const problem = criterionProblem(answer, criterion, reports[0]?.criteria[index]);
      if (!problem || problems.has(id) || isUntested(id)) continue;
      const variesBySeed = criterion.status !== reports[0]?.criteria[index]?.status;
      const advice = variesBySeed
        ? tell({
            es: ' El veredicto cambia con la semilla: haz que todas incluyan el caso que lo decide.',
            en: ' The verdict changes with the seed: make every seed hold the case that decides it.',
          })
        : '';
      const limit = findingsOf(id)
        .map((each) => budgetAdvice(exercise, each))
        .find(Boolean);
      const message = `${answer.folder}: "${id}", ${tell({ es: 'semilla', en: 'seed' })} ${report.seed}: ${problem}${advice}${limit ?? ''}`;
      const finding = findings.get(id);
      // If no test failed, the place to add one is the first suite that tests the criterion.
      const suite =
        failedSuites?.[id] || (suiteOf.get(id) ?? exercise.grader.suites[0] ?? manifestPath(exercise.id));
      const place = finding && placeOfFinding(finding, exercise.grader.files);
      problems.set(id, { file: suite, near: asTitle(id), ...place, message });
    }
  }
  return [...problems.values()];
}
