import type { Exercise } from './exercise.js';
import type { Finding, Message } from './finding.js';
import type { Files } from './json.js';
import { exerciseProgram, inFolder } from './program.js';
import type { GradeJob, Outcome, Provided, Runtime, RuntimeEvent } from './runtime.js';
import { fullAllowance, watch } from './supervise.js';
import { TestLog, type TestResult } from './test-log.js';

/** A known mistake in the code under test. */
export interface Bug {
  /** The criteria under which the learner's tests must catch it. */
  criteria: string[];
  /** The files in which it differs from the solution. */
  files: Files;
  /** The id of its text. */
  mistake?: string;
  hidden?: boolean;
}

/** What a learner's own tests are tried on. */
export interface Subject {
  /** The learner's file of tests. */
  testFile: string;
  /** The solution's code. It takes the place of any file of the same name in a submission. */
  files: Files;
  /** Other right versions, each as the files in which it differs. */
  alternatives: Files[];
  bugs: Bug[];
}

export interface TestRunRequest {
  runtime: Runtime;
  exercise: Exercise;
  /** The submission. */
  files: Files;
  /** The code to test. */
  code: Files;
  provided: Provided;
  /** Multiplies the budget. */
  slack?: number;
  signal?: AbortSignal;
  onEvent?: (event: RuntimeEvent) => void;
}

export interface TestRun {
  /** It passes if a test passed and none failed. */
  outcome: Outcome;
  /** Titled as in the learner's file. */
  tests: TestResult[];
}

export const NO_TESTS = 'ensayo.tests.none';

const CRITERION = 'tests';
const NOT_LOADED = 'ensayo:load';
/** Jest has these as globals, and Vitest does not. */
const NOT_IMPORTED =
  /ReferenceError: (describe|test|it|expect|vi|(?:before|after)(?:Each|All)) is not defined/;

/** A suite that holds the learner's tests under one criterion, so that they share one time limit. */
const wrapper = (path: string): string => `
import { describe, test } from 'vitest';
describe('${CRITERION}', async () => {
  try {
    await import(${JSON.stringify(`./${path}`)});
  } catch (error) {
    test.only('${NOT_LOADED}', () => { throw error; });
  }
});`;

/** Keeps only a message's key and values. A learner's test can put anything in its `meta`, where a grader puts its finding. */
function plainMessage({ key, values }: Message): Message {
  const own = Object.entries(values ?? {}).map(([name, value]) => [
    name,
    typeof value === 'object' ? plainMessage(value ?? { key: '' }) : value,
  ]);
  return { key: typeof key === 'string' ? key : '', values: Object.fromEntries(own) as Message['values'] };
}

/** Rewords a finding for tests that the learner wrote. The harness assumes that they are the grader's. */
function reworded(given: Finding, titles: string[] = []): Finding {
  const finding = {
    ...plainMessage(given),
    stack: typeof given.stack === 'string' ? given.stack : undefined,
  };
  if (finding.key === 'ensayo.unsupported') return { ...finding, key: 'ensayo.tests.unsupported' };
  const [, name] = NOT_IMPORTED.exec(JSON.stringify(finding.values)) ?? [];
  if (name) return { key: 'ensayo.tests.not-imported', values: { name }, stack: finding.stack };
  const cause = finding.key === 'ensayo.test-failed' ? finding.values?.cause : undefined;
  if (titles[0] === NOT_LOADED && typeof cause === 'object') return { ...cause, stack: finding.stack };
  return finding;
}

/** Runs the learner's tests once, in a sandbox of their own, on one version of the code. */
export async function runLearnerTests(request: TestRunRequest): Promise<TestRun> {
  const { runtime, exercise, files, code, provided, slack = 1, signal, onEvent } = request;
  const { learnerFolder, budget, dependencies, ...given } = exerciseProgram(exercise, files);
  const suite = 'learner.test.js';
  const underTest = inFolder(learnerFolder, code);
  const program = {
    learnerFolder,
    files: {
      ...given.files,
      ...underTest,
      [suite]: wrapper(`${learnerFolder}/${exercise.grader.subject?.testFile}`),
    },
    budget: { steps: budget.steps * slack, memory: budget.memory * slack, seconds: budget.seconds * slack },
    dependencies: { ...dependencies, imports: [...dependencies.imports, 'vitest'] },
    testFiles: Object.keys(inFolder(learnerFolder, files)).filter((path) => !Object.hasOwn(underTest, path)),
  };
  const job: GradeJob = { kind: 'grade', program, suite, criteria: [CRITERION], provided };
  const log = new TestLog();
  let end: Outcome | undefined;
  for await (const event of watch(runtime, job, () => fullAllowance(job), signal)) {
    log.record(event);
    if (event.type === 'log' || event.type === 'warning') onEvent?.(event);
    if (event.type === 'finished') end = event.outcome;
    if (event.type !== 'halted') continue;
    end = { status: event.status, finding: event.finding };
    log.stop(end);
  }

  const tests = log.all().map(({ titles: [, ...titles], outcome }): TestResult => {
    return {
      titles,
      outcome: 'finding' in outcome ? { ...outcome, finding: reworded(outcome.finding, titles) } : outcome,
    };
  });
  const failures = [...tests.map(({ outcome }) => outcome), end].flatMap((each) =>
    each && 'finding' in each && each.finding.key !== 'ensayo.no-test'
      ? [{ ...each, finding: reworded(each.finding) }]
      : [],
  );
  const ran = end?.status === 'passed' && tests.some(({ outcome }) => outcome.status === 'passed');
  const none: Outcome = { status: 'failed', finding: { key: NO_TESTS } };
  return {
    outcome:
      failures.find(({ status }) => status === 'failed') ??
      failures[0] ??
      (ran ? { status: 'passed' } : none),
    tests: tests.some(({ titles }) => titles[0] === NOT_LOADED) ? [] : tests,
  };
}
